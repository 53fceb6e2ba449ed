// The scene that both sides run: two square blocks of agents swap places on an open field.
import { createRandom } from 'tickwork/sim';
import { cpuMs } from '../harness/cpu.ts';

export const RADIUS = 0.5;
export const TICK_RATE = 20;
export const TILES_PER_SECOND = 4;
const SPACING = 1.5;
/** Agents stand a little off their marks, so that no two meet exactly head on. */
const SCATTER = 0.2;
const GAP_TILES = 3;
const MARGIN_TILES = 16;
const MIN_PROGRESS = 0.9;
const MAX_MERGED_SHARE = 0.02;

export interface Point {
  x: number;
  y: number;
}

export interface Crossing {
  width: number;
  height: number;
  agents: (Point & { goalX: number; block: number })[];
  /** As long as an agent would take with nobody in its way. */
  ticks: number;
}

export function crossingOf(count: number): Crossing {
  const random = createRandom(1);
  const files = Math.ceil(Math.sqrt(count / 2));
  const distance = files * SPACING + GAP_TILES;
  const agents = Array.from({ length: count }, (_, index) => {
    const block = index < count / 2 ? 0 : 1;
    const place = index % Math.ceil(count / 2);
    const x = MARGIN_TILES + block * distance + (place % files) * SPACING + random.range(-SCATTER, SCATTER);
    const y = MARGIN_TILES + Math.floor(place / files) * SPACING + random.range(-SCATTER, SCATTER);
    return { x, y, goalX: block === 0 ? x + distance : x - distance, block };
  });
  return {
    width: Math.ceil(2 * (distance + MARGIN_TILES)),
    height: Math.ceil(distance + 2 * MARGIN_TILES),
    agents,
    ticks: Math.ceil((distance / TILES_PER_SECOND) * TICK_RATE),
  };
}

/** Returns each tick's CPU time in milliseconds. It throws unless the blocks got on, and kept apart. */
export function timeCrossing(crossing: Crossing, step: () => void, positions: () => Point[]): number[] {
  const ticksMs = Array.from({ length: crossing.ticks }, (_, tick) => {
    if (tick === Math.floor(crossing.ticks / 2)) checkApart(positions());
    const startMs = cpuMs();
    step();
    return cpuMs() - startMs;
  });
  checkProgress(crossing, positions());
  return ticksMs;
}

function checkApart(positions: Point[]): void {
  const byX = positions.toSorted((a, b) => a.x - b.x);
  let merged = 0;
  for (const [index, { x, y }] of byX.entries()) {
    for (let next = index + 1; next < byX.length && byX[next].x - x < RADIUS; next++) {
      if (Math.hypot(byX[next].x - x, byX[next].y - y) < RADIUS) merged++;
    }
  }
  if (merged > MAX_MERGED_SHARE * positions.length) {
    throw new Error(`Half way, ${merged} pairs of agents have their middles inside each other.`);
  }
}

function checkProgress({ agents }: Crossing, positions: Point[]): void {
  const shares = agents.map(({ x, goalX }, index) => (positions[index].x - x) / (goalX - x));
  const progress = shares.reduce((sum, share) => sum + share) / shares.length;
  if (!(progress >= MIN_PROGRESS)) throw new Error(`The agents got only ${progress.toFixed(2)} of the way.`);
}
