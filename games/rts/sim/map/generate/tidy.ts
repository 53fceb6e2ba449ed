import { Ground, isWalkable } from '../terrain.ts';
import type { Tiles } from './paint.ts';

/** Land that nobody could walk to, even by felling trees, becomes rock. So no worker yearns for its trees. */
export function closePockets({ side, ground, trees }: Tiles, start: number): void {
  const reached = new Uint8Array(ground.length);
  const queue = new Int32Array(ground.length);
  const steps = [-1, 1, -side, side];
  queue[0] = start;
  reached[start] = 1;
  for (let head = 0, tail = 1; head < tail; head++) {
    for (let turn = 0; turn < steps.length; turn++) {
      const next = queue[head] + steps[turn];
      if (reached[next] || !isWalkable(ground[next])) continue;
      reached[next] = 1;
      queue[tail++] = next;
    }
  }
  for (let tile = 0; tile < ground.length; tile++) {
    if (reached[tile] || !isWalkable(ground[tile])) continue;
    ground[tile] = ground[tile] === Ground.shallows ? Ground.water : Ground.cliff;
    trees[tile] = 0;
  }
}

/** Trees in ones and twos only snag armies. */
export function fellStrays({ side, trees }: Tiles): void {
  const before = trees.slice();
  for (let tile = side; tile < trees.length - side; tile++) {
    if (before[tile] && before[tile - 1] + before[tile + 1] + before[tile - side] + before[tile + side] < 2) {
      trees[tile] = 0;
    }
  }
}
