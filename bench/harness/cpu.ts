import { writeFileSync } from 'node:fs';
import { Session } from 'node:inspector/promises';

/** The CPU time of this whole process so far: user and kernel, on every thread. */
export function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Starts the profiler. The function returned stops it and writes `NAME.cpuprofile`. */
export async function startProfile(name: string): Promise<() => Promise<void>> {
  const session = new Session();
  session.connect();
  await session.post('Profiler.enable');
  await session.post('Profiler.start');
  return async () => {
    const { profile } = await session.post('Profiler.stop');
    writeFileSync(`${name}.cpuprofile`, JSON.stringify(profile));
    console.error(`Wrote ${name}.cpuprofile`);
  };
}
