import type { Floor } from './floor.ts';
import type { Jumps } from './jumps.ts';
import {
  DIAGONAL_COST,
  directCost,
  EAST,
  gap,
  larger,
  lowestBit,
  NORTH,
  SOUTH,
  STRAIGHT_COST,
  sign,
  turn,
  WEST,
} from './steps.ts';

/**
 * The directions worth following after a straight arrival, at `256 * arrival + moves of the cell behind`:
 * ahead, and round the end of a wall on either side. Any other is served as well without this cell.
 */
const ONWARD = Uint8Array.from({ length: 8 * 256 }, (_, index) => {
  const arrival = index >> 8;
  const round = (side: number): number =>
    index & (1 << turn(arrival, 2 * side)) ? 0 : (1 << turn(arrival, side)) | (1 << turn(arrival, 2 * side));
  return (1 << arrival) | round(-1) | round(1);
});

/** Directions by `4 + 3 * sign of y + sign of x`. */
const BY_SIGNS = Uint8Array.of(5, 6, 7, 4, 0, 0, 3, 2, 1);

/**
 * Lists the jump points that follow a cell. Each lies some steps along a diagonal and then some straight on.
 * The bend between the two is never listed, which keeps it out of the search.
 */
export class Successors {
  /** Three numbers for each: the cell, the cost to it, and the straight direction of arrival. */
  readonly found: Int32Array;
  /** How many numbers of `found` are in use. */
  length = 0;
  private readonly floor: Floor;
  private readonly jumps: Jumps;

  constructor(floor: Floor, jumps: Jumps) {
    this.floor = floor;
    this.jumps = jumps;
    // Two for each cell of the two diagonals through the start.
    this.found = new Int32Array(3 * (4 * Math.min(floor.width, floor.height) + 4));
  }

  directionsAfter(cell: number, arrival: number): number {
    const { moves, steps } = this.floor;
    return moves[cell] & ONWARD[256 * arrival + moves[cell - steps[arrival]]];
  }

  /** Follows each direction whose bit is set. If one leads directly to the goal, lists the goal alone. */
  list(cell: number, directions: number, goalX: number, goalY: number): void {
    const { floor } = this;
    const y = floor.y(cell);
    const x = cell - floor.cell(0, y);
    const toward = BY_SIGNS[4 + 3 * sign(goalY - y) + sign(goalX - x)];
    this.length = 0;
    for (let left = directions; left !== 0; left &= left - 1) {
      const direction = lowestBit(left);
      let diagonalSteps = 0;
      if (direction & 1) diagonalSteps = this.followDiagonal(cell, x, y, direction);
      else this.followStraight(cell, 0, direction);
      if (direction === toward && this.isDirect(cell, direction, diagonalSteps, goalX - x, goalY - y)) {
        this.found[0] = floor.cell(goalX, goalY);
        this.found[1] = directCost(gap(x, goalX), gap(y, goalY));
        this.found[2] = direction;
        this.length = 3;
        return;
      }
    }
  }

  private followStraight(cell: number, cost: number, direction: number): void {
    const { found, length } = this;
    const distance = this.jumps.straight(cell, direction);
    found[length] = cell + Math.imul(distance, this.floor.steps[direction]);
    found[length + 1] = cost + Math.imul(distance, STRAIGHT_COST);
    found[length + 2] = direction;
    // Kept only if the distance is positive. Writing first and counting after needs no branch.
    this.length = length + (((0 - distance) >> 31) & 3);
  }

  /** Returns how many steps the diagonal has. */
  private followDiagonal(from: number, x: number, y: number, direction: number): number {
    const { moves, steps } = this.floor;
    const firstBit = this.jumps.bitOf(x, y, direction);
    let distance = 0;
    let cell = from;
    do {
      distance = this.jumps.nextStop(firstBit + distance + 1) - firstBit;
      cell = from + Math.imul(distance, steps[direction]);
      this.followStraight(cell, distance * DIAGONAL_COST, direction - 1);
      this.followStraight(cell, distance * DIAGONAL_COST, turn(direction, 1));
    } while ((moves[cell] & (1 << direction)) !== 0);
    return distance;
  }

  /** Whether dx, dy can be covered with at most that many diagonal steps, and then one straight jump. */
  private isDirect(cell: number, direction: number, diagonalSteps: number, dx: number, dy: number): boolean {
    const across = gap(dx, 0);
    const down = gap(dy, 0);
    const toBend = across + down - larger(across, down);
    if (toBend > diagonalSteps) return false;
    const bend = cell + Math.imul(toBend, this.floor.steps[direction]);
    const onward = across > down ? (dx > 0 ? EAST : WEST) : dy > 0 ? SOUTH : NORTH;
    return gap(this.jumps.straight(bend, onward), 0) >= gap(across, down);
  }
}
