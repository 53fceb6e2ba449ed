import type { Floor } from './floor.ts';
import { EAST, lowestBit, NORTH, SOUTH, STEP_X, STEP_Y, turn, WEST } from './steps.ts';

/**
 * Says how far a path can run before it has a reason to turn. The only such reason is a jump point: a cell
 * just past the end of a wall alongside. An edit changes the three rows and three columns around it.
 */
export class Jumps {
  private readonly floor: Floor;
  /** Four to a cell: see `straight`. */
  private readonly distances: Int16Array;
  /**
   * A bit for each cell and diagonal direction, set where the diagonal ends or a straight branch of it leads
   * to a jump point. Distances would be as quick to read, but an edit would change a whole area of them.
   */
  private readonly stops: Int32Array;
  /** By direction, the terms of `bitOf`. */
  private readonly origin = new Int32Array(8);
  private readonly perX = new Int32Array(8);
  private readonly perY = new Int32Array(8);

  constructor(floor: Floor) {
    const { open, width, height } = floor;
    const bitsPerDirection = (width + height) * height;
    this.floor = floor;
    this.distances = new Int16Array(4 * open.length);
    this.stops = new Int32Array(Math.ceil((4 * bitsPerDirection) / 32));
    for (let direction = 1; direction < 8; direction += 2) {
      // Counted from the corner where travel begins, a cell is bit y of diagonal number x - y + height.
      const cornerX = STEP_X[direction] > 0 ? 0 : width - 1;
      const cornerY = STEP_Y[direction] > 0 ? 0 : height - 1;
      this.perX[direction] = STEP_X[direction] * height;
      this.perY[direction] = STEP_Y[direction] * (1 - height);
      this.origin[direction] =
        (direction >> 1) * bitsPerDirection + height * height - this.bitOf(cornerX, cornerY, direction);
    }
    this.measureAll();
    for (let cell = 0; cell < open.length; cell++) this.markStops(cell);
  }

  /** The steps to the next jump point. If a wall comes first, the free steps before it, negated. */
  straight(cell: number, direction: number): number {
    return this.distances[4 * cell + (direction >> 1)];
  }

  /** A cell's place among the stops of a diagonal direction. Each step that way adds one. */
  bitOf(x: number, y: number, direction: number): number {
    return (
      (this.origin[direction] + Math.imul(x, this.perX[direction]) + Math.imul(y, this.perY[direction])) | 0
    );
  }

  /** The first stop at or after this place. */
  nextStop(bit: number): number {
    let index = bit >> 5;
    let word = this.stops[index] & (-1 << (bit & 31));
    while (word === 0) word = this.stops[++index];
    return (index << 5) + lowestBit(word);
  }

  /** Follows the opening or closing of a cell. */
  update(cell: number): void {
    const { steps } = this.floor;
    for (let direction = 0; direction < 8; direction += 2) {
      const aside = steps[turn(direction, 2)];
      for (let line = -1; line <= 1; line++) this.measureBackFrom(cell + line * aside, direction);
    }
    this.markStops(cell);
    for (const step of steps) this.markStops(cell + step);
  }

  private measureAll(): void {
    // Each distance follows from the one ahead of it, which these two orders have already filled.
    for (let cell = 0, mirrored = this.floor.open.length - 1; mirrored >= 0; cell++, mirrored--) {
      this.measure(cell, WEST);
      this.measure(cell, NORTH);
      this.measure(mirrored, EAST);
      this.measure(mirrored, SOUTH);
    }
  }

  private measureBackFrom(first: number, direction: number): void {
    const { open, steps } = this.floor;
    this.measure(first, direction);
    for (let cell = first - steps[direction]; open[cell] !== 0; cell -= steps[direction]) {
      const before = this.straight(cell, direction);
      const after = this.measure(cell, direction);
      if (before === after) return;
      if (before > 0 !== after > 0) this.markStops(cell);
    }
  }

  private measure(cell: number, direction: number): number {
    const { moves, steps } = this.floor;
    let distance = 0;
    if ((moves[cell] & (1 << direction)) !== 0) {
      const next = cell + steps[direction];
      const sides = (1 << turn(direction, 2)) | (1 << turn(direction, -2));
      const ahead = this.straight(next, direction);
      if ((moves[next] & ~moves[cell] & sides) !== 0) distance = 1;
      else distance = ahead > 0 ? ahead + 1 : ahead - 1;
    }
    this.distances[4 * cell + (direction >> 1)] = distance;
    return distance;
  }

  private markStops(cell: number): void {
    const { floor, stops } = this;
    if (floor.open[cell] === 0) return;
    const x = floor.x(cell);
    const y = floor.y(cell);
    for (let direction = 1; direction < 8; direction += 2) {
      const ends = (floor.moves[cell] & (1 << direction)) === 0;
      const branches = this.straight(cell, direction - 1) > 0 || this.straight(cell, turn(direction, 1)) > 0;
      const bit = this.bitOf(x, y, direction);
      if (ends || branches) stops[bit >> 5] |= 1 << (bit & 31);
      else stops[bit >> 5] &= ~(1 << (bit & 31));
    }
  }
}
