import type { Material, Solid } from '../../../sim/levels/solids.ts';
import type { Finish } from './finishes.ts';

export interface Look {
  readonly finish: Finish;
  /** sRGB. */
  readonly tint: number;
  /** How brightly it shines, in its tint. Each such look is a draw call, and the others share one for each finish. */
  readonly glow?: number;
}

export const painted = (tint: number): Look => ({ finish: 'painted', tint });

export const TEAM_TINTS = [0x3a94d8, 0xe87c26] as const;
export const CHALK = 0xe9e4d6;
export const YELLOW = 0xe6ae22;
export const SOOT = 0x14120f;
export const DIRECTION_BLUE = 0x23465e;

/** Those of the solids' materials, and those that only the dressing has. */
export const LOOKS = {
  concrete: { finish: 'concrete', tint: 0xbdb6a8 },
  asphalt: { finish: 'asphalt', tint: 0x8f8c88 },
  polished: { finish: 'polished', tint: 0x858a8c },
  brick: { finish: 'brick', tint: 0xffffff },
  steel: painted(0x587078),
  rust: { finish: 'rust', tint: 0xffffff },
  tread: { finish: 'tread', tint: 0xa9adb0 },
  hazard: painted(YELLOW),
  team0: painted(TEAM_TINTS[0]),
  team1: painted(TEAM_TINTS[1]),
  container: { finish: 'ribbed', tint: 0xffffff },
  drum: painted(0xb03a2c),
  machine: painted(0x6f9482),
  mould: painted(0x8a8d92),
  rail: painted(YELLOW),
  roof: { finish: 'ribbed', tint: 0x9a9d9c },
  crate: { finish: 'wood', tint: 0xbf9a6a },
  planks: { finish: 'wood', tint: 0x9c8468 },
  glass: painted(0x3c5868),
  batten: { finish: 'wood', tint: 0xe6c491 },
  iron: painted(0x4a4e52),
  zinc: painted(0xb4babd),
  oxide: painted(0x8c4432),
  rubber: { finish: 'concrete', tint: 0x2c2c2e },
  stripes: { finish: 'striped', tint: 0xffffff },
  molten: { finish: 'molten', tint: 0xffffff, glow: 4.2 },
  warmLamp: { finish: 'worn', tint: 0xffd9a0, glow: 12 },
  coolLamp: { finish: 'worn', tint: 0xcfffee, glow: 6 },
  pane: { finish: 'concrete', tint: 0xc4dcf0, glow: 1.8 },
} as const satisfies Record<Material, Look> & Record<string, Look>;

/** Containers lean to the colour of the nearer team, which tells a player which way it faces. */
const CONTAINER_TINTS = [
  [0x3672a8, 0x3f8a8c, 0xc9c6ba],
  [0xc8642a, 0xa23c2e, 0xc9c6ba],
];

export function lookOf({ material, triangles: [x, y, z] }: Solid): Look {
  if (material !== 'container') return LOOKS[material];
  return { ...LOOKS.container, tint: CONTAINER_TINTS[x < 0 ? 0 : 1][y > 3 ? 2 : z > 20 ? 1 : 0] };
}
