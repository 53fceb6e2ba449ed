// What the 3D view adds to the stage's own props: crags along the cliffs, and tufts, flowers and stones underfoot.
import { mixColours } from 'tickwork/client';
import { createRandom, type Random } from 'tickwork/sim';
import { Ground } from '../../../sim/map/terrain.ts';
import { bake, cone, gem, group, loft, type Point, repeat, type Shape } from '../../art/kit/index.ts';
import type { LandColours } from '../../art/land.ts';
import type { Model } from '../../art/model.ts';
import { type Land, LEVEL_HEIGHT, type Prop } from '../../stage/land.ts';

const CRAG_SIDES = 6;
/** The height of each bed of rock's top, and its radius. They lie level from crag to crag, as strata do. */
const BEDS = [
  [0.38, 0.8],
  [0.8, 0.7],
  [1.24, 0.63],
];

function crag({ strata, grass }: LandColours, random: Random): Shape {
  const spokes = Array.from({ length: CRAG_SIDES }, (_, side) => ({
    angle: ((side + random.range(-0.3, 0.3)) / CRAG_SIDES) * 2 * Math.PI,
    reach: random.range(0.8, 1.1),
  }));
  const ring = (radius: number, y: number, rough: number): Point[] =>
    spokes.map(({ angle, reach }) => {
      const out = radius * reach + random.range(-rough, rough);
      return [out * Math.cos(angle), y + random.range(-rough, rough), -out * Math.sin(angle)];
    });
  const beds = BEDS.map(([top, radius], bed) =>
    loft(mixColours(strata[bed + 1], strata[bed], random.range(0, 0.3)), [
      ring(radius, bed === 0 ? -0.4 : BEDS[bed - 1][0] - 0.1, 0.03),
      ring(radius * 0.95, top, 0.06),
    ]),
  );
  const cap = loft(mixColours(grass[0], grass[1], 0.4), [ring(0.56, 1.27, 0.04), [[0, 1.36, 0]]]);
  return group(beds, cap);
}

function tuft(colour: number, random: Random): Shape {
  return repeat(4, (blade) =>
    cone(colour, 0.045, random.range(0.2, 0.33), 3)
      .pitch(-random.range(10, 35))
      .at(0.04)
      .yaw(blade * 90 + random.range(-30, 30)),
  );
}

const strew = (shape: Shape, count: number, random: Random): Shape =>
  repeat(count, (index) =>
    shape
      .scale(random.range(0.6, 1.1))
      .at(random.range(0.1, 0.3))
      .yaw((index * 360) / count),
  );

/** Lit as the ground is, so that it grows out of it and does not sit on it. */
function lying(shape: Shape): Model {
  const model = bake(shape);
  return { ...model, normals: model.normals.map((value, index) => (index % 3 === 1 ? 1 : value * 0.4)) };
}

/** Each from north to south. */
export interface Dressing {
  readonly crags: Prop[];
  readonly scatter: Prop[];
}

export function dress(land: Land, palette: LandColours): Dressing {
  const random = createRandom(`dressing ${land.seed}`);
  const crags = [0, 1, 2, 3].map(() => bake(crag(palette, random)));
  const tufts = palette.grass.map((colour) => lying(tuft(colour, random)));
  const flowers = [0xfff6dc, 0xffd23e].map((colour) =>
    lying(strew(gem(colour, 0.06, 0.03).at(0, 0.12), 3, random)),
  );
  const stones = bake(strew(gem(palette.strata[3], 0.11, 0.08), 2, random));
  const dressing: Dressing = { crags: [], scatter: [] };
  const { side, ground, trees } = land;
  const propAt = (model: Model, x: number, y: number, height: number, scale: number): Prop => ({
    model,
    x,
    y,
    height,
    scale,
    facing: random.range(0, 2 * Math.PI),
  });

  for (let tile = 0; tile < ground.length; tile++) {
    const left = tile % side;
    const top = (tile - left) / side;
    if (ground[tile] === Ground.cliff) {
      const base = land.levels[tile] * LEVEL_HEIGHT + random.range(-0.1, 0.06);
      const [x, y] = [left + random.range(0.38, 0.62), top + random.range(0.38, 0.62)];
      dressing.crags.push(propAt(random.pick(crags), x, y, base, random.range(0.95, 1.15)));
    } else if (ground[tile] <= Ground.sand && !trees[tile]) {
      const patchiness =
        Math.sin(left * 0.45 + 2 * Math.sin(top * 0.23)) * Math.sin(top * 0.4 + 2 * Math.sin(left * 0.19));
      const isGrass = ground[tile] === Ground.grass;
      if (!random.chance(isGrass ? 0.3 + 0.6 * patchiness : 0.06)) continue;
      const model = isGrass ? random.pick(patchiness > 0.6 && random.chance(0.4) ? flowers : tufts) : stones;
      const [x, y] = [left + random.float(), top + random.float()];
      dressing.scatter.push(propAt(model, x, y, land.heightAt(x, y), random.range(0.8, 1.3)));
    }
  }
  return dressing;
}
