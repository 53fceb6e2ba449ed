// Slagline on the real server. Every seat is a client's, and the game's own bots decide what its inputs do.
import { subscribe } from 'node:diagnostics_channel';
import type { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { startServer } from 'tickwork/server';
import { think } from '../../games/shooter/sim/bots/think.ts';
import game from '../../games/shooter/sim/game.ts';
import { MAX_PLAYERS, SEND_RATE, TICK_RATE } from '../../games/shooter/sim/limits.ts';
import { move } from '../../games/shooter/sim/move.ts';
import type { Input, World } from '../../games/shooter/sim/schema.ts';
import { cpuMs, startProfile } from '../harness/cpu.ts';
import { type Snapshot, snapshotOf } from './snapshot.ts';

export interface Measurement {
  bytesPerClientSecond: number;
  /** Of the whole process, and of the bots' thinking within that. */
  cpuMsPerRoomSecond: number;
  botsMsPerRoomSecond: number;
  /** Ten, if every client's input ran on every tick. */
  movesPerTick: number;
  /** What each room held at each send. */
  films: Snapshot[][];
}

/** A bot aims at the present, so its shots are rewound only a little: far enough to take the same path as a player's. */
const SEEN_AGE_TICKS = 4;

/** Reading the CPU time costs more than a thought, so the wall clock is read. Any longer, and the process was not running. */
const LONGEST_THOUGHT_MS = 0.3;

const sockets: Socket[] = [];
const plans = new Map<World, Partial<Input>[]>();
const films = new Map<World, Snapshot[]>();
const totals = { ticks: 0, moves: 0, botsMs: 0 };

function plan(world: World): void {
  const startMs = performance.now();
  plans.set(
    world,
    world.players.map((player) => think(world, world.avatar(player))),
  );
  totals.botsMs += Math.min(performance.now() - startMs, LONGEST_THOUGHT_MS);
  totals.ticks++;
  if (world.tick % (TICK_RATE / SEND_RATE) === 0) films.get(world)?.push(snapshotOf(world));
}

function obeyPlan(world: World, soldier: number, input: Input): void {
  totals.moves++;
  const planned = plans.get(world)?.[world.owner(soldier)];
  move(world, soldier, { ...input, ...planned, seenTick: world.tick - SEEN_AGE_TICKS });
}

export async function listen(rooms: number): Promise<string> {
  subscribe('net.server.socket', (message) => sockets.push((message as { socket: Socket }).socket));
  const { url } = await startServer({
    games: [{ game: { ...game, move: obeyPlan, systems: { ...game.systems, plan } } as typeof game }],
    port: 0,
    dataDir: fileURLToPath(new URL('data', import.meta.url)),
    maxConnectionsPerAddress: rooms * MAX_PLAYERS,
    logLevel: 'warn',
  });
  return `${url}${game.name}/`;
}

const read = () => ({
  ...totals,
  cpuMs: cpuMs(),
  bytes: sockets.reduce((sum, it) => sum + it.bytesWritten, 0),
});

export async function measure(seconds: number, profileName?: string): Promise<Measurement> {
  for (const world of plans.keys()) films.set(world, []);
  const finishProfile = profileName ? await startProfile(profileName) : undefined;
  const first = read();
  await sleep(seconds * 1000);
  const last = read();
  await finishProfile?.();
  const ticks = last.ticks - first.ticks;
  const roomSeconds = ticks / TICK_RATE;
  return {
    bytesPerClientSecond: (last.bytes - first.bytes) / roomSeconds / MAX_PLAYERS,
    cpuMsPerRoomSecond: (last.cpuMs - first.cpuMs) / roomSeconds,
    botsMsPerRoomSecond: (last.botsMs - first.botsMs) / roomSeconds,
    movesPerTick: (last.moves - first.moves) / ticks,
    films: [...films.values()],
  };
}
