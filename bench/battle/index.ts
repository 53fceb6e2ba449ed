import { alternate, type Benchmark, type Settings } from '../harness/benchmark.ts';
import { Process } from '../harness/process.ts';
import { compare, type Row } from '../harness/rows.ts';
import type * as crowd from './crowd.ts';
import type * as detourCrowd from './detour-crowd.ts';

const UNITS = 4000;
const LARGER_CROWDS = [16_000, 40_000];
const ROUNDS = 5;
const PEER_NAME = 'DetourCrowd (recast-navigation 0.44)';

const mean = (ticksMs: number[]): number => ticksMs.reduce((sum, ms) => sum + ms) / ticksMs.length;
const percentile99 = (ticksMs: number[]): number =>
  ticksMs.toSorted((a, b) => a - b)[Math.ceil(0.99 * ticksMs.length) - 1];

const ourSide = () => new Process<typeof crowd>(new URL('./crowd.ts', import.meta.url));

async function againstDetourCrowd(settings: Settings): Promise<Row[]> {
  const ours = ourSide();
  const peer = new Process<typeof detourCrowd>(new URL('./detour-crowd.ts', import.meta.url));
  try {
    await ours.call('cross', UNITS);
    await peer.call('cross', UNITS);
    const [ourRuns, peerRuns] = await alternate(settings.rounds ?? ROUNDS, [
      () => ours.call('cross', UNITS),
      () => peer.call('cross', UNITS),
    ]);
    if (settings.profile) await ours.call('profile', UNITS);
    return Object.entries({ crowd: mean, 'crowd-p99': percentile99 }).map(([name, summary]) =>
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

/** The cost of one unit in a larger crowd, against its cost among 4,000. */
async function atScale(settings: Settings): Promise<Row[]> {
  const ours = ourSide();
  const microsecondsEach = (units: number) => async () =>
    (1000 * mean(await ours.call('cross', units))) / units;
  try {
    await ours.call('cross', UNITS);
    const [base, ...larger] = await alternate(
      settings.rounds ?? 1,
      [UNITS, ...LARGER_CROWDS].map(microsecondsEach),
    );
    return LARGER_CROWDS.map((units, index) =>
      compare(
        { case: `crowd-${units}`, unit: 'µs/unit', peerName: 'Tickwork with 4,000' },
        larger[index],
        base,
      ),
    );
  } finally {
    await ours.stop();
  }
}

export const battle: Benchmark = { crowd: againstDetourCrowd, scale: atScale };
