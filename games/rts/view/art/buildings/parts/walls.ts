import { box, cone, group, lathe, type Paint, repeat, type Shape, slab } from '../../kit/index.ts';
import { both, corners, jitter, ring, row, shade } from './arrange.ts';

/** A flat, pointed arch. */
export function arch(paint: Paint, width: number, height: number, depth = 0.1): Shape {
  const outline = [-0.5, 0, 0.5, 0, 0.5, 0.62, 0.32, 0.87, 0, 1, -0.32, 0.87, -0.5, 0.62];
  return slab(paint, outline, 1).scale(width, height, depth);
}

export const doorway = (frame: Paint, filling: Paint, width: number, height: number): Shape =>
  group(arch(frame, width + 0.2, height + 0.12, 0.16), arch(filling, width, height, 0.19));

/** A small window. */
export const pane = (light: Paint, width = 0.16, height = width * 2): Shape =>
  slab(light, [-0.5, 0, 0.5, 0, 0.5, 0.7, 0, 1, -0.5, 0.7], 0.06).scale(width, height, 1);

/** A few stones that stand proud of a wall, which is enough to suggest the rest. */
const bricks = (paint: Paint, width: number, height: number): Shape =>
  repeat(Math.round(width * height * 2.5), (index) =>
    box(shade(paint, 0.78), 0.22, 0.12, 0.05).at(
      (((index * 0.618 + 0.1) % 1) - 0.5) * (width - 0.3),
      0.15 + jitter(index + 1) * (height - 0.35),
    ),
  );

/** Stone walls on a darker footing. */
export const masonry = (paint: Paint, width: number, height: number, depth: number): Shape =>
  group(
    box(shade(paint, 0.75), width + 0.1, 0.16, depth + 0.1),
    box(paint, width, height, depth),
    bricks(paint, width, height).at(0, 0, depth / 2),
  );

/** An eight-sided tower that spreads at its foot and its top. Its front wall is at 0.8 of its radius. */
export function turret(paint: Paint, radius: number, height: number, rim = paint): Shape {
  const waist = radius * 0.85;
  return group(
    lathe(paint, [radius, 0, waist, 0.35, waist, height - 0.2], 8),
    lathe(rim, [waist, height - 0.3, radius * 1.05, height - 0.16, radius * 1.05, height], 8),
  );
}

export const battlements = (paint: Paint, count: number): Shape =>
  row(box(paint, 0.2, 0.2, 0.14), count, 0.34);

/** A spike with a square shaft, such as an obelisk or a pinnacle. */
export const obelisk = (paint: Paint, radius: number, height: number): Shape =>
  lathe(paint, [radius, 0, radius * 0.7, height - radius * 1.5, 0, height], 4);

export const column = (paint: Paint, radius: number, height: number): Shape =>
  lathe(paint, [radius * 1.4, 0, radius, 0.15, radius, height - 0.15, radius * 1.4, height], 5);

const stake = (paint: Paint, height: number): Shape =>
  lathe(paint, [0.1, 0, 0.1, height - 0.2, 0, height], 4).yaw(45);

/** Sharpened logs along x. */
export const palisade = (paint: Paint, count: number, height: number): Shape =>
  repeat(count, (index) =>
    stake(shade(paint, 0.8 + 0.2 * jitter(index)), height + 0.2 * jitter(index + 2)).at(
      (index - (count - 1) / 2) * 0.19,
    ),
  );

/** A roof of overlapping shingles, with its ridge along z and its eaves at a height of zero. */
export function roof(covering: Paint, beams: Paint, width: number, rise: number, length: number): Shape {
  const COURSES = 3;
  const [run, step, across] = [width / 2 / COURSES, rise / COURSES, Math.round(length / 0.55)];
  const shingle = (index: number): Shape => {
    const [course, place] = [index % COURSES, Math.floor(index / COURSES)];
    const lip = run + 0.07 * jitter(index);
    const outline = [0, step + 0.03, lip + 0.04, 0.1, lip, -0.02];
    return slab(shade(covering, 1 - 0.12 * jitter(index + 4)), outline, length / across).at(
      (COURSES - 1 - course) * run,
      course * step,
      ((place + 0.5) / across - 0.5) * length,
    );
  };
  const edge = width / 2 + 0.06;
  const bargeboard = slab(beams, [0, rise + 0.16, edge, 0.12, edge, -0.06, 0, rise - 0.04], 0.09);
  return group(
    both(group(repeat(COURSES * across, shingle), bargeboard.at(0, 0, length / 2).pair())),
    box(beams, 0.12, 0.14, length + 0.16).at(0, rise + 0.02),
  );
}

export interface Materials {
  readonly walls: Paint;
  readonly beams: Paint;
  readonly covering: Paint;
}

/** Walls between corner posts, under a roof whose gable faces +z and whose eaves jut by 0.2. */
export function house(
  materials: Materials,
  width: number,
  height: number,
  depth: number,
  rise: number,
): Shape {
  const { walls, beams, covering } = materials;
  return group(
    masonry(walls, width, height, depth),
    slab(walls, [-width / 2, 0, width / 2, 0, 0, rise - 0.12], depth).at(0, height),
    corners(box(beams, 0.12, height, 0.12), width / 2 - 0.03, depth / 2 - 0.03),
    roof(covering, beams, width + 0.26, rise, depth + 0.16).at(0, height - 0.08),
  );
}

/** A pointed roof in three flared courses. */
export function spire(covering: Paint, radius: number, height: number, sides = 8): Shape {
  return group(
    lathe(shade(covering, 0.9), [radius, 0, radius * 0.6, height * 0.28], sides),
    lathe(covering, [radius * 0.72, height * 0.24, radius * 0.32, height * 0.58], sides),
    cone(covering, radius * 0.42, height * 0.46, sides).at(0, height * 0.54),
  );
}

/** An eight-sided dome with a rib on every other side. */
export function cupola(covering: Paint, ribs: Paint, radius: number, height = radius): Shape {
  const rib = slab(ribs, [0, 0, 0.98, 0, 0.88, 0.53, 0.52, 0.92, 0, 1.06], 0.09).scale(radius, height, 1);
  return group(
    lathe(covering, [1, 0, 0.88, 0.5, 0.5, 0.86, 0, 1], 8).scale(radius, height, radius).soft(),
    ring(rib, 0, 4).yaw(45),
  );
}
