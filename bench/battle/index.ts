import { alternate, type Benchmark, type Settings } from '../harness/benchmark.ts';
import { Process } from '../harness/process.ts';
import { compare, type Row } from '../harness/rows.ts';
import type * as detourCrowd from './detour-crowd.ts';

const UNITS = 4000;
const LARGER_CROWDS = [16_000, 40_000];
const ROUNDS = 5;
const PEER_NAME = 'DetourCrowd (recast-navigation 0.44)';

const MODULES = {
  crowd: new URL('./crowd.ts', import.meta.url),
  tick: new URL('./tick.ts', import.meta.url),
  'tick-busy': new URL('./tick-busy.ts', import.meta.url),
};
type Scene = keyof typeof MODULES;
type Side = {
  /** Plays a round, and returns each tick's CPU time. */
  play(units: number): number[];
  profile(units: number): Promise<void>;
};

const mean = (ticksMs: number[]): number => ticksMs.reduce((sum, ms) => sum + ms) / ticksMs.length;
const percentile99 = (ticksMs: number[]): number =>
  ticksMs.toSorted((a, b) => a - b)[Math.ceil(0.99 * ticksMs.length) - 1];

const ourSide = (scene: Scene) => new Process<Side>(MODULES[scene]);

async function againstDetourCrowd(scene: Scene, settings: Settings): Promise<Row[]> {
  const ours = ourSide(scene);
  const peer = new Process<typeof detourCrowd>(new URL('./detour-crowd.ts', import.meta.url));
  try {
    await ours.call('play', UNITS);
    await peer.call('cross', UNITS);
    const [ourRuns, peerRuns] = await alternate(settings.rounds ?? ROUNDS, [
      () => ours.call('play', UNITS),
      () => peer.call('cross', UNITS),
    ]);
    if (settings.profile) await ours.call('profile', UNITS);
    return Object.entries({ [scene]: mean, [`${scene}-p99`]: percentile99 }).map(([name, summary]) =>
      compare(
        { case: name, unit: 'ms/tick', peerName: PEER_NAME },
        ourRuns.map(summary),
        peerRuns.map(summary),
      ),
    );
  } finally {
    await Promise.all([ours.stop(), peer.stop()]);
  }
}

/** The cost of one unit among more, against its cost among 4,000. */
async function atScale(scene: Scene, settings: Settings): Promise<Row[]> {
  const ours = ourSide(scene);
  const microsecondsEach = (units: number) => async () =>
    (1000 * mean(await ours.call('play', units))) / units;
  try {
    await ours.call('play', UNITS);
    const [base, ...larger] = await alternate(
      settings.rounds ?? 1,
      [UNITS, ...LARGER_CROWDS].map(microsecondsEach),
    );
    return LARGER_CROWDS.map((units, index) =>
      compare(
        { case: `${scene}-${units}`, unit: 'µs/unit', peerName: 'Tickwork with 4,000' },
        larger[index],
        base,
      ),
    );
  } finally {
    await ours.stop();
  }
}

export const battle: Benchmark = {
  crowd: (settings) => againstDetourCrowd('crowd', settings),
  tick: (settings) => againstDetourCrowd('tick', settings),
  'tick-busy': (settings) => againstDetourCrowd('tick-busy', settings),
  'crowd-scale': (settings) => atScale('crowd', settings),
  'tick-scale': (settings) => atScale('tick', settings),
};
