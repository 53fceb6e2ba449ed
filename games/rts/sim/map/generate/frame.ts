import { math } from 'tickwork/sim';
import type { Spot } from '../terrain.ts';

const SIDE_TILES_BY_PLAYERS = [0, 0, 112, 144, 152, 176, 192, 208, 224];

export const polar = (angle: number, length: number, from: Spot = { x: 0, y: 0 }): Spot => ({
  x: from.x + math.cos(angle) * length,
  y: from.y + math.sin(angle) * length,
});
export const distance = (from: Spot, to: Spot): number =>
  Math.sqrt((to.x - from.x) * (to.x - from.x) + (to.y - from.y) * (to.y - from.y));
export const bearing = (from: Spot, to: Spot): number => math.atan2(to.y - from.y, to.x - from.x);

/** A map's size and symmetry. Until the map is handed over, every spot is measured from its middle. */
export class Frame {
  readonly players: number;
  readonly side: number;
  readonly half: number;
  /** The angle from one player's land to the next. */
  readonly sector: number;
  /** For each turn, where it takes the direction 1, 0. */
  readonly axes: readonly Spot[];
  /** Only a half or a quarter turn takes a square onto itself. Other maps keep to the disc inside it. */
  private readonly isSquare: boolean;

  constructor(players: number) {
    this.players = players;
    this.side = SIDE_TILES_BY_PLAYERS[players];
    this.half = this.side / 2;
    this.sector = math.TAU / players;
    this.axes = Array.from({ length: players }, (_, turn) => polar(turn * this.sector, 1));
    this.isSquare = 4 % players === 0;
  }

  /** The same spot in the land of the player `turn` places further round. */
  turned({ x, y }: Spot, turn: number): Spot {
    const axis = this.axes[turn];
    return { x: x * axis.x - y * axis.y, y: x * axis.y + y * axis.x };
  }

  /** How far a point is inside the part of the map that every player has a copy of. */
  inset(x: number, y: number): number {
    return this.half - (this.isSquare ? Math.max(Math.abs(x), Math.abs(y)) : Math.sqrt(x * x + y * y));
  }

  /** The spot in this direction from the middle that has this inset. */
  atInset(angle: number, inset: number): Spot {
    const { x, y } = polar(angle, 1);
    return polar(angle, (this.half - inset) / (this.half - this.inset(x, y)));
  }
}
