import { alternate, type Settings } from './benchmark.ts';
import { compiled, Process } from './process.ts';
import { compare, type Row } from './rows.ts';
import type * as trial from './trial.ts';

const ROUNDS = 41;

export interface Duel {
  /** The case, and the export of both modules that returns its `Trial`. */
  name: string;
  ours: URL;
  /** Our export, where it is not named as the case is. The peer's is then the case's first word. */
  ourExport?: string;
  peer: URL;
  peerName: string;
  /** Given to both exports. */
  args?: unknown[];
}

/** Compares the CPU time of two `Trial`s, and has each check its result. */
export async function duel(
  { name, ours, ourExport = name, peer, peerName, args = [] }: Duel,
  settings: Settings,
): Promise<Row[]> {
  const sides = [ours, peer].map(() => new Process<typeof trial>(new URL('./trial.ts', import.meta.url)));
  try {
    await sides[0].call('prepare', compiled(ours), ourExport, args);
    await sides[1].call('prepare', compiled(peer), name.split('-')[0], args);
    const [ourMs, peerMs] = await alternate(
      settings.rounds ?? ROUNDS,
      sides.map((side) => () => side.call('sample')),
    );
    if (settings.profile) await sides[0].call('profile', name);
    for (const side of sides) await side.call('check');
    return [compare({ case: name, unit: 'ms', peerName }, ourMs, peerMs)];
  } finally {
    await Promise.all(sides.map((side) => side.stop()));
  }
}
