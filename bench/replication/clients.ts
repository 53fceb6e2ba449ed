// What the clients' process does alike for every side.
import { setTimeout as sleep } from 'node:timers/promises';
import { decide, OBSERVERS, type Scene, STILL, TICK_RATE } from './crowd.ts';
import type { Sighting } from './sides.ts';

const JOINS_AT_ONCE = 50;
const CATCH_UP_LIMIT_MS = 60_000;

/** Tells the server where one client's walker should head. */
export type Steer = (heading: number) => void;

/** A crowd with a member missing is another benchmark, so this ends the process, and with it the run. */
export function failOnDisconnect(reason: unknown): never {
  console.error('A client was disconnected:', reason);
  process.exit(1);
}

export class Clients {
  readonly #steerers: Steer[] = [];
  readonly #sightings: Sighting[][] = [];

  /** One at a time, so that observer `n` is walker `n`. */
  async joinObservers(join: (report: (sighting: Sighting) => void) => Promise<Steer>): Promise<void> {
    for (let observer = 0; observer < OBSERVERS; observer++) {
      const sightings: Sighting[] = [];
      this.#sightings.push(sightings);
      this.#steerers.push(await join((sighting) => sightings.push(sighting)));
    }
  }

  async joinOthers(scene: Scene, join: () => Promise<Steer>): Promise<void> {
    while (this.#steerers.length < scene.walkers) {
      const count = Math.min(JOINS_AT_ONCE, scene.walkers - this.#steerers.length);
      this.#steerers.push(...(await Promise.all(Array.from({ length: count }, join))));
    }
    if (scene.steered) this.#startSteering();
  }

  async sightingsUntil(tick: number): Promise<Sighting[][]> {
    const limitMs = performance.now() + CATCH_UP_LIMIT_MS;
    while (this.#sightings.some((sightings) => (sightings.at(-1)?.tick ?? 0) < tick)) {
      if (performance.now() > limitMs) throw new Error(`The observers never reached tick ${tick}.`);
      await sleep(20);
    }
    return this.#sightings;
  }

  #startSteering(): void {
    const headings = this.#steerers.map(() => STILL);
    let tick = 0;
    setInterval(() => {
      tick += 1;
      for (const [walker, steer] of this.#steerers.entries()) {
        const heading = decide(walker, tick, headings[walker]);
        if (heading !== headings[walker]) steer(heading);
        headings[walker] = heading;
      }
    }, 1000 / TICK_RATE);
  }
}
