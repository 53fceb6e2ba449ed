export interface Finish {
  /** sRGB, as 0xrrggbb. */
  readonly colour: number;
  readonly team: number;
  readonly glow: number;
}
/** A plain colour, `TEAM`, or one made by `glow`. */
export type Paint = number | Finish;

/** The owner's colour, multiplied by this one. */
const team = (colour = 0xffffff): Finish => ({ colour, team: 1, glow: 0 });
export const glow = (colour: number, strength = 1): Finish => ({ colour, team: 0, glow: strength });

export const TEAM = team();
export const TEAM_DARK = team(0xa8a8a8);

export const finishOf = (paint: Paint): Finish => (typeof paint === 'number' ? glow(paint, 0) : paint);
