// Measures a server from inside its process, knowing nothing of its engine but when the crowd has moved.
import { subscribe } from 'node:diagnostics_channel';
import type { Socket } from 'node:net';
import { cpuMs, startProfile } from '../harness/cpu.ts';
import { OBSERVERS, type Scene, TICK_RATE } from './crowd.ts';
import type { Measurement, Positions } from './sides.ts';

const WARM_UP_TICKS = 3 * TICK_RATE;
/** Starting the profiler is itself costly, so it happens this long before the first reading. */
const PROFILE_LEAD_TICKS = 3;

interface Reading {
  cpuMs: number;
  bytes: number;
}

const sockets: Socket[] = [];
const history: Positions[] = [];
const waiting = new Map<number, (reading: Reading) => void>();

const readingAt = (tick: number): Promise<Reading> => new Promise((resolve) => waiting.set(tick, resolve));
const bytesWritten = (): number => sockets.reduce((sum, socket) => sum + socket.bytesWritten, 0);

/** A server calls this once a tick, counting from 1 when the crowd starts to move. */
export function moved(tick: number, { x, y }: Positions): void {
  history[tick] = { x: x.slice(), y: y.slice() };
  waiting.get(tick)?.({ cpuMs: cpuMs(), bytes: bytesWritten() });
}

export function countNewSockets(): void {
  subscribe('net.server.socket', (message) => sockets.push((message as { socket: Socket }).socket));
}

export async function measure({ walkers, measuredTicks }: Scene, profileName?: string): Promise<Measurement> {
  const readings = Promise.all([readingAt(WARM_UP_TICKS), readingAt(WARM_UP_TICKS + measuredTicks)]);
  await readingAt(WARM_UP_TICKS - PROFILE_LEAD_TICKS);
  const finishProfile = profileName ? await startProfile(profileName) : undefined;
  const [first, last] = await readings;
  await finishProfile?.();
  const ticks = Array.from({ length: measuredTicks }, (_, index) => WARM_UP_TICKS + 1 + index);
  return {
    cpuMsPerTick: (last.cpuMs - first.cpuMs) / measuredTicks,
    bytesPerClientSecond: (last.bytes - first.bytes) / (walkers - OBSERVERS) / (measuredTicks / TICK_RATE),
    truth: new Map(ticks.map((tick) => [tick, history[tick]])),
  };
}
