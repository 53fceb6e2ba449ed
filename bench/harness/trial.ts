// Times a short, repeatable piece of work, inside one side's process.
import { cpuMs, startProfile } from './cpu.ts';

const WARM_UP_MS = 700;
const SAMPLE_MS = 50;
const PROFILE_MS = 2000;

export interface Trial {
  /** Does the work once. */
  run(): void | Promise<void>;
  /** Throws unless the state is what that many runs should have left. */
  check(runs: number): void;
}

let trial: Trial;
let totalRuns = 0;

export async function prepare(module: string, name: string, args: unknown[]): Promise<void> {
  trial = await (await import(/* @vite-ignore */ module))[name](...args);
  await sample(WARM_UP_MS);
}

/** Returns the CPU time of one run, in milliseconds. */
export async function sample(durationMs = SAMPLE_MS): Promise<number> {
  const endMs = performance.now() + durationMs;
  const startCpuMs = cpuMs();
  let runs = 0;
  do {
    await trial.run();
    runs += 1;
  } while (performance.now() < endMs);
  totalRuns += runs;
  return (cpuMs() - startCpuMs) / runs;
}

export async function profile(name: string): Promise<void> {
  const finish = await startProfile(name);
  await sample(PROFILE_MS);
  await finish();
}

export function check(): void {
  trial.check(totalRuns);
}
