import { connect, connectLight, type LightClient } from 'tickwork/testing';
import game from '../../games/shooter/sim/game.ts';
import { MAX_PLAYERS } from '../../games/shooter/sim/limits.ts';
import { type Snapshot, snapshotOf } from './snapshot.ts';

/** No round ends while they are measured. */
const options = { scoreLimit: 200 };
const input = () => ({});
const lightClients: LightClient[] = [];
const sightings: Snapshot[] = [];

async function join(url: string, room: string): Promise<string> {
  const client = await connectLight(game, url, { room, options, input });
  lightClients.push(client);
  return client.code;
}

/** One client of the first room decodes what it is sent. */
async function observe(url: string): Promise<string> {
  const room = await connect(game, url, { room: 'new', options });
  room.onState(() => sightings.push(snapshotOf(room.view)));
  return room.code as string;
}

export async function fill(url: string, rooms: number): Promise<void> {
  for (let room = 0; room < rooms; room++) {
    const code = await (room === 0 ? observe(url) : join(url, 'new'));
    await Promise.all(Array.from({ length: MAX_PLAYERS - 1 }, () => join(url, code)));
  }
}

export function report(): Snapshot[] {
  if (lightClients.some(({ isOpen }) => !isOpen)) throw new Error('A client was dropped.');
  return sightings;
}
