// The colours of each biome, as sRGB 0xrrggbb. Ground is quiet and of middle tone, so that units stand out on it.
import type { Biome } from '../../sim/map/terrain.ts';

/** Two shades of one ground, to blend in broad patches. */
type Shades = readonly [dark: number, light: number];

export interface LandColours {
  readonly grass: Shades;
  /** Also a ramp's. */
  readonly dirt: Shades;
  readonly sand: Shades;
  /** Bands of rock, from the foot of a cliff to its lip. */
  readonly strata: readonly [number, number, number, number];
  readonly shallows: number;
  readonly water: number;
  readonly foam: number;
  readonly sun: number;
  /** The light that reaches into shadows. */
  readonly sky: number;
}

export const LANDS: Readonly<Record<Biome, LandColours>> = {
  meadow: {
    grass: [0x5a8c3c, 0x84a94a],
    dirt: [0x94703f, 0xb08c58],
    sand: [0xcdb67c, 0xe0cd96],
    strata: [0x62584e, 0x8a7d6b, 0x74695c, 0xa39781],
    shallows: 0x5cb8b2,
    water: 0x23689b,
    foam: 0xeaf8f2,
    sun: 0xfff0d2,
    sky: 0xb4cdf0,
  },
  desert: {
    grass: [0x7d9a42, 0xa3ad52],
    dirt: [0xb07a48, 0xc4925a],
    sand: [0xd0a65e, 0xe2c07c],
    strata: [0x84492f, 0xb56d41, 0x9c5836, 0xd39a60],
    shallows: 0x55cbbd,
    water: 0x1a85a3,
    foam: 0xf6fbe9,
    sun: 0xffe9c2,
    sky: 0xc2c6e8,
  },
  // The snow is blue and well short of white, which belongs to a realm, to fur and to roofs.
  tundra: {
    grass: [0xa9bdcf, 0xcad8e3],
    dirt: [0x77746f, 0x938f88],
    sand: [0x86998f, 0xa3b1a6],
    strata: [0x434b5c, 0x646f84, 0x535c70, 0x8793a6],
    shallows: 0x74b4c8,
    water: 0x24527a,
    foam: 0xf0f9ff,
    sun: 0xfff4e6,
    sky: 0xb0c4ec,
  },
};
