import { defineGame, math, t } from 'tickwork/sim';

/** Each function of `math`, on arguments from -1 to 1 and on others of any size. */
export const FORMULAS: Record<string, (unit: number, any: number) => number> = {
  sin: (_, any) => math.sin(any),
  cos: (_, any) => math.cos(any),
  tan: (_, any) => math.tan(any),
  asin: (unit) => math.asin(unit),
  acos: (unit) => math.acos(unit),
  atan: (_, any) => math.atan(any),
  atan2: (unit, any) => math.atan2(unit, any),
  exp: (unit) => math.exp(unit * 700),
  log: (_, any) => math.log(Math.abs(any)),
  log2: (_, any) => math.log2(Math.abs(any)),
  pow: (unit, any) => math.pow(Math.abs(any), unit * 9),
  hypot: (unit, any) => math.hypot(unit, any, 3),
  clamp: (unit, any) => math.clamp(any, unit, 2),
  lerp: (unit, any) => math.lerp(any, 7, unit),
  wrapAngle: (_, any) => math.wrapAngle(any),
};

const SAMPLES = 64;

/** Keeps every bit of every result in the state, and so in the hash. */
export const mathGame = defineGame({
  name: 'math',
  tickRate: 30,
  players: { min: 1, max: 2 },
  grids: { results: t.grid(t.f64(), SAMPLES, Object.keys(FORMULAS).length) },
  systems: {
    calculate({ results, random }) {
      for (const [row, formula] of Object.values(FORMULAS).entries()) {
        for (let sample = 0; sample < SAMPLES; sample++) {
          const any = random.range(-1, 1) * math.pow(10, random.int(-6, 6));
          results.cells[row * SAMPLES + sample] = formula(random.range(-1, 1), any);
        }
      }
    },
  },
});
