import { MathUtils } from 'three';
import { blotches, clouds, grain, lotOf } from './noise.ts';

const { lerp, smoothstep } = MathUtils;

/** One point of a surface. Its colour is sRGB, from 0 to 1, and a look's tint multiplies it. */
export interface Texel {
  red: number;
  green: number;
  blue: number;
  opacity: number;
  roughness: number;
  metalness: number;
  heightMm: number;
}

export interface Pattern {
  /** How far apart it repeats. */
  readonly metres: number;
  readonly pixels: number;
  /** Both u and v go from 0 to 1. On a wall, v is up. */
  paint(texel: Texel, u: number, v: number): void;
}

function colour(texel: Texel, shade: number, red = 1, green = 1, blue = 1): void {
  texel.red = shade * red;
  texel.green = shade * green;
  texel.blue = shade * blue;
}

function stain(texel: Texel, share: number, red: number, green: number, blue: number): void {
  texel.red = lerp(texel.red, red, share);
  texel.green = lerp(texel.green, green, share);
  texel.blue = lerp(texel.blue, blue, share);
}

/** 1 at each whole number, and 0 from `width` away. */
const seam = (value: number, width: number): number =>
  1 - smoothstep(Math.abs(value - Math.round(value)), width * 0.4, width);

/** Where rain has run down. */
const runs = (u: number, v: number): number => clouds(u * 9, v);

const chips = (u: number, v: number): number =>
  smoothstep(0.55 * blotches(u * 2, v * 2) + 0.45 * clouds(u, v), 0.68, 0.76);

function paintSteel(texel: Texel, u: number, v: number): void {
  const chipped = chips(u, v);
  colour(texel, 0.8 + 0.1 * clouds(u, v) + 0.1 * runs(u, v));
  stain(texel, 0.6 * chipped, 0.56, 0.44, 0.36);
  texel.roughness = 0.34 + 0.22 * blotches(u, v) + 0.4 * chipped;
  texel.heightMm = 1.5 * clouds(u, v) - 0.6 * chipped;
}

export const FINISHES = {
  concrete: {
    metres: 4,
    pixels: 512,
    paint(texel, u, v) {
      const joint = Math.max(seam(u * 2, 0.008), seam(v * 2, 0.008));
      const pit = smoothstep(grain(u, v) + 0.3 * blotches(u, v), 0.98, 1.06);
      const panel = lotOf(Math.floor(u * 2) + 2 * Math.floor(v * 2));
      const shade =
        0.64 + 0.16 * clouds(u, v) + 0.07 * blotches(v, u) + 0.08 * grain(u * 2, v * 2) + 0.05 * panel;
      colour(texel, shade - 0.22 * joint - 0.14 * pit);
      texel.roughness = 0.72 + 0.25 * blotches(u, v);
      texel.heightMm = 1.6 * grain(u * 2, v * 2) + 3 * blotches(u, v) - 6 * joint - 2 * pit;
    },
  },
  asphalt: {
    metres: 6,
    pixels: 512,
    paint(texel, u, v) {
      const crack = seam(clouds(u, v) + 0.5, 0.007) * smoothstep(clouds(v + 0.3, u), 0.48, 0.62);
      const stones = grain(u * 2, v * 2);
      colour(texel, 0.6 + 0.24 * stones + 0.14 * clouds(v, u) - 0.3 * crack);
      texel.roughness = 0.7 + 0.3 * blotches(u, v);
      texel.heightMm = 4 * stones - 6 * crack;
    },
  },
  polished: {
    metres: 6,
    pixels: 512,
    paint(texel, u, v) {
      const joint = Math.max(seam(u * 2, 0.007), seam(v * 2, 0.007));
      const scuffed = smoothstep(clouds(u, v), 0.5, 0.8);
      colour(texel, 0.7 + 0.14 * clouds(v, u) + 0.06 * grain(u * 2, v * 2) + 0.05 * scuffed - 0.35 * joint);
      texel.roughness = 0.1 + 0.07 * blotches(u, v) + 0.2 * scuffed + 0.6 * joint;
      texel.heightMm = 1.2 * blotches(u, v) - 1.5 * joint;
    },
  },
  brick: {
    metres: 2.4,
    pixels: 512,
    paint(texel, u, v) {
      const course = Math.floor(v * 24);
      const along = u * 8 + (course % 2) / 2;
      const brick = course * 8 + (Math.floor(along) % 8);
      const mortar = Math.max(seam(along, 0.035), seam(v * 24, 0.1));
      const burnt = lotOf(brick) ** 3;
      const shade = 0.8 + 0.16 * lotOf(brick + 500) + 0.2 * blotches(u * 2, v * 2);
      colour(texel, shade, 0.6 - 0.17 * burnt, 0.38 - 0.08 * burnt, 0.3 - 0.03 * burnt);
      stain(texel, mortar, 0.55, 0.52, 0.47);
      stain(texel, 0.35 * smoothstep(runs(u, v), 0.5, 0.85), 0.25, 0.22, 0.2);
      texel.roughness = 0.78 + 0.2 * mortar;
      texel.heightMm = 1.5 * grain(u, v) + 2 * burnt - 5 * mortar;
    },
  },
  painted: { metres: 2.5, pixels: 256, paint: paintSteel },
  ribbed: {
    metres: 2.5,
    pixels: 256,
    paint(texel, u, v) {
      const rib = smoothstep(Math.sin(u * 18 * Math.PI), -0.6, 0.6);
      paintSteel(texel, u, v);
      stain(texel, 0.22 * (1 - rib), 0.3, 0.28, 0.26);
      texel.heightMm += 32 * rib;
    },
  },
  striped: {
    metres: 1,
    pixels: 128,
    paint(texel, u, v) {
      colour(texel, 0.85 + 0.2 * clouds(u, v), 0.88, 0.68, 0.12);
      stain(texel, smoothstep(Math.sin((u + v) * 6 * Math.PI), -0.1, 0.1), 0.13, 0.13, 0.13);
      stain(texel, 0.7 * chips(u, v), 0.4, 0.35, 0.3);
      texel.roughness = 0.55;
    },
  },
  rust: {
    metres: 3,
    pixels: 512,
    paint(texel, u, v) {
      const rusted = smoothstep(0.4 * clouds(u, v) + 0.3 * blotches(u, v) + 0.3 * runs(u, v), 0.36, 0.6);
      const weld = Math.max(seam(u * 2, 0.008), seam(v * 2, 0.008));
      const rivet = Math.max(
        seam(u * 2 + 0.05, 0.02) * seam(v * 20, 0.2),
        seam(v * 2 + 0.05, 0.02) * seam(u * 20, 0.2),
      );
      const flakes = grain(u, v);
      colour(texel, 0.4 + 0.1 * blotches(v, u), 1, 0.96, 0.95);
      stain(texel, rusted, 0.48 + 0.14 * flakes, 0.32 + 0.08 * flakes, 0.23);
      stain(texel, 0.6 * weld, 0.16, 0.13, 0.12);
      texel.roughness = lerp(0.42, 0.85, rusted);
      texel.metalness = 0.6 * (1 - rusted);
      texel.heightMm = 1.5 * rusted * flakes + 9 * rivet - 4 * weld;
    },
  },
  tread: {
    metres: 1,
    pixels: 256,
    paint(texel, u, v) {
      const x = ((u * 12) % 1) - 0.5;
      const y = (((v * 12) % 1) - 0.5) * ((Math.floor(u * 12) + Math.floor(v * 12)) % 2 ? 1 : -1);
      const stud = 1 - smoothstep(1.6 * (x + y) ** 2 + 22 * (x - y) ** 2, 0.5, 1.1);
      colour(texel, 0.66 + 0.14 * clouds(u, v) + 0.16 * stud);
      stain(texel, 0.35 * smoothstep(clouds(v, u), 0.5, 0.8) * (1 - stud), 0.5, 0.38, 0.28);
      texel.roughness = 0.58 - 0.22 * stud;
      texel.metalness = 0.5;
      texel.heightMm = 3 * stud;
    },
  },
  wood: {
    metres: 1.3,
    pixels: 256,
    paint(texel, u, v) {
      const plank = lotOf(Math.floor(v * 8));
      const fibres = clouds(u + plank, v * 14);
      const gap = seam(v * 8, 0.06);
      colour(texel, 0.6 + 0.14 * plank + 0.28 * fibres - 0.4 * gap);
      texel.roughness = 0.8;
      texel.heightMm = 1.5 * fibres - 5 * gap;
    },
  },
  /** Paint on a floor or a wall, worn through here and there. */
  worn: {
    metres: 3,
    pixels: 256,
    paint(texel, u, v) {
      colour(texel, 0.9 + 0.1 * blotches(u, v));
      texel.opacity =
        0.92 - 0.7 * smoothstep(0.5 * blotches(u, v) + 0.25 * (grain(u, v) + clouds(u, v)), 0.54, 0.7);
      texel.roughness = 0.7;
    },
  },
  molten: {
    metres: 2,
    pixels: 256,
    paint(texel, u, v) {
      const heat = 0.5 * (clouds(u, v) + blotches(u, v));
      colour(
        texel,
        1,
        1,
        0.42 + 0.42 * smoothstep(heat, 0.35, 0.75),
        0.12 + 0.3 * smoothstep(heat, 0.55, 0.8),
      );
      stain(texel, 1 - smoothstep(heat, 0.33, 0.48), 0.36, 0.09, 0.03);
    },
  },
} as const satisfies Record<string, Pattern>;

export type Finish = keyof typeof FINISHES;
