import type { Net } from '../client/connector.ts';
import type { Room } from '../client/room.ts';
import { NEW_ROOM } from '../net/protocol.ts';
import type { AnyGame } from '../sim/game.ts';
import type { Simulation } from '../sim/simulation.ts';
import type { Struct } from '../sim/values.ts';
import { MirrorWatch } from './mirror-watch.ts';
import { type NetworkSettings, SimulatedNetwork } from './network.ts';

const STEP_MS = 100;

export interface BotMatchSettings extends Omit<NetworkSettings, 'hooks' | 'onTick'> {
  net: Net;
  players: number;
  /** It stops sooner if the match finishes. */
  ticks: number;
  options?: Struct;
}

export interface BotMatchResult {
  ticks: number;
  hash: string;
  /** How often, checking once a second, a client showed something other than the server had. */
  desyncs: number;
  finished: boolean;
}

/** Plays a match between bots that are ordinary clients, at full speed. Equal settings give equal results. */
export async function playBotMatch(
  game: AnyGame,
  { net, players, ticks, options, ...settings }: BotMatchSettings,
): Promise<BotMatchResult> {
  const watch = new MirrorWatch(game.tickRate);
  let end: Omit<BotMatchResult, 'desyncs'> | undefined;
  const onTick = (simulation: Simulation): void => {
    const { tick, finished } = simulation;
    if (end) return;
    watch.record(simulation);
    if (tick >= ticks || finished)
      end = { ticks: tick, hash: simulation.hash().toString(16).padStart(8, '0'), finished };
  };
  const network = new SimulatedNetwork(game, { framesPerSecond: game.tickRate, ...settings, onTick });
  const host = await network.join({ net, room: NEW_ROOM, options, bot: true });
  const guests = Array.from({ length: players - 1 }, () =>
    network.start({ net, room: host.code, bot: true }),
  );
  const rooms: Room[] = [host, ...guests];
  for (const room of rooms) watch.watch(room);
  while (!end) {
    const failure = network.logs.find(({ level }) => level === 'error');
    if (failure) throw 'err' in failure.fields ? failure.fields.err : new Error(failure.message);
    const stranded = rooms.find(({ notice }) => notice);
    if (stranded) throw new Error(`A bot could not stay in the match: ${stranded.notice?.message}`);
    await network.run(STEP_MS);
  }
  return { ticks: end.ticks, hash: end.hash, desyncs: watch.faults.length, finished: end.finished };
}
