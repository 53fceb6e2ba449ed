// What the clients' process does alike for every side.
import { setTimeout as sleep } from 'node:timers/promises';
import { decide, OBSERVERS, type Scene, STILL, TICK_RATE } from './crowd.ts';
import type { Sighting } from './sides.ts';

const JOINS_AT_ONCE = 50;
const CATCH_UP_LIMIT_MS = 60_000;

/** A client that has joined. */
export interface Member {
  steer(heading: number): void;
  isConnected(): boolean;
}

const members: Member[] = [];
const sightings: Sighting[][] = [];

const latestTick = (observer: Sighting[]): number => observer.at(-1)?.tick ?? 0;

/**
 * Each client has its own timer, as real ones do, since input that comes in one burst is cheaper to read.
 * Its decisions follow the server's ticks, so that a server that falls behind gets no more of them a tick.
 */
function startSteering(member: Member, walker: number): void {
  let tick = 0;
  let heading = STILL;
  setInterval(() => {
    while (tick < latestTick(sightings[0])) {
      tick += 1;
      const wanted = decide(walker, tick, heading);
      if (wanted !== heading) member.steer(wanted);
      heading = wanted;
    }
  }, 1000 / TICK_RATE);
}

function enlist(scene: Scene, member: Member): void {
  if (scene.steered) startSteering(member, members.length);
  members.push(member);
}

/** A crowd with a member missing is another benchmark, so this ends the process, and with it the run. */
function demandEveryone(): void {
  const missing = members.filter((member) => !member.isConnected()).length;
  if (missing === 0) return;
  console.error(`${missing} of the clients lost their connection.`);
  process.exit(1);
}

/** One at a time, so that observer `n` is walker `n`. */
export async function enlistObservers(
  scene: Scene,
  join: (report: (sighting: Sighting) => void) => Promise<Member>,
): Promise<void> {
  setInterval(demandEveryone, 1000);
  for (let observer = 0; observer < OBSERVERS; observer++) {
    sightings[observer] = [];
    enlist(scene, await join((sighting) => sightings[observer].push(sighting)));
  }
}

export async function enlistOthers(scene: Scene, join: () => Promise<Member>): Promise<void> {
  while (members.length < scene.walkers) {
    const count = Math.min(JOINS_AT_ONCE, scene.walkers - members.length);
    await Promise.all(Array.from({ length: count }, async () => enlist(scene, await join())));
  }
}

export async function sightingsUntil(tick: number): Promise<Sighting[][]> {
  const limitMs = performance.now() + CATCH_UP_LIMIT_MS;
  while (sightings.some((observer) => latestTick(observer) < tick)) {
    if (performance.now() > limitMs) throw new Error(`The observers never reached tick ${tick}.`);
    await sleep(20);
  }
  demandEveryone();
  return sightings;
}
