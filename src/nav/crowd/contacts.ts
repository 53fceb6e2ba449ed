import { cos, sin } from '../../sim/math.ts';
import { Bystanders } from './bystanders.ts';
import type { Movers } from './mover.ts';
import { Pairs } from './pairs.ts';
import { Role, type Throng } from './throng.ts';
import { keepDistance, sidestep } from './traffic.ts';

/** Headings whose cosine is below this are head on. */
const HEAD_ON = -0.3;
const SCATTER_TILES = 0.05;
/** Its multiples point evenly all round. */
const GOLDEN_ANGLE = 2.399963;

/** Finds each pair of neighbours, and has them act on each other according to what they are doing. */
export class Contacts {
  private readonly throng: Throng;
  private readonly mover: Movers;
  private readonly bystanders: Bystanders;
  private readonly near: Pairs;
  private readonly alongside: Pairs;
  private readonly headOn: Pairs;

  constructor(throng: Throng, mover: Movers) {
    this.throng = throng;
    this.mover = mover;
    this.bystanders = new Bystanders(throng, mover);
    this.near = new Pairs(throng.unit.length);
    this.alongside = new Pairs(throng.unit.length);
    this.headOn = new Pairs(throng.unit.length);
  }

  resolve(): void {
    const { throng, mover } = this;
    for (let slot = 0; slot < throng.count; ) {
      slot = this.near.gather(throng, slot);
      this.sortOut();
      keepDistance(this.alongside, throng, mover);
      sidestep(this.headOn, throng, mover);
    }
  }

  private sortOut(): void {
    const { alongside, headOn, bystanders } = this;
    const { first, second, count } = this.near;
    const { unit, x, y, role, headingX, headingY } = this.throng;
    const { goalX, goalY } = this.mover;
    alongside.count = 0;
    headOn.count = 0;
    for (let pair = 0; pair < count; pair++) {
      const a = first[pair];
      const b = second[pair];
      if (x[a] === x[b] && y[a] === y[b]) {
        this.scatter(a);
        this.scatter(b);
      } else if (role[a] !== Role.walker || role[b] !== Role.walker) bystanders.meet(a, b);
      else if (headingX[a] * headingX[b] + headingY[a] * headingY[b] >= HEAD_ON) alongside.add(a, b);
      // Two with one goal are not passing, but closing in on it.
      else if (goalX[unit[a]] === goalX[unit[b]] && goalY[unit[a]] === goalY[unit[b]]) alongside.add(a, b);
      else headOn.add(a, b);
    }
  }

  /** Two on one spot have no direction between them, so each takes one of its own. */
  private scatter(slot: number): void {
    const { throng } = this;
    const turn = throng.unit[slot] * GOLDEN_ANGLE;
    if (throng.role[slot] < Role.awake) return;
    throng.push(slot, cos(turn) * SCATTER_TILES, sin(turn) * SCATTER_TILES, 1);
  }
}
