import type { Row } from './rows.ts';

export interface Settings {
  /** Replaces the number of rounds that a part chooses for itself. */
  rounds?: number;
  profile?: boolean;
  /** Absolute paths, for a benchmark that reads its work from files. */
  files?: string[];
}

/** A benchmark's parts, by the names that `--only` takes. A part throws if a side's result is wrong. */
export type Benchmark = Record<string, (settings: Settings) => Promise<Row[]>>;

/** Runs the sides one after another, round after round, so that a machine's drift touches all alike. */
export async function alternate<Sample>(
  rounds: number,
  sides: (() => Promise<Sample>)[],
): Promise<Sample[][]> {
  const samples = sides.map((): Sample[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, side] of sides.entries()) samples[index].push(await side());
  }
  return samples;
}
