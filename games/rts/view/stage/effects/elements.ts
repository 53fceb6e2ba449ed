// How each element looks. A style's `scatter`, `outward` and `around` are shares of its spell's radius.
import { type ParticleStyle, ParticleShape as Shape } from 'tickwork/client';
import type { Element } from '../../../data/types.ts';
import { IMPLOSION, type RippleStyle, SHOCK } from './ripples.ts';
import { DEBRIS, DUST, FLAMES, GLITTER, RAYS, SMOKE, SPARKS } from './styles.ts';

/** A style, and how thickly it comes: a wider spell has more. */
type Layer = readonly [style: ParticleStyle, count: number];

export interface ElementLook {
  readonly colour: number;
  /** Multiplies the colours of a unit that it harms. */
  readonly tint: number;
  /** What it leaves on the ground, if anything. */
  readonly stain?: number;
  readonly wave: RippleStyle;
  /** Its light: the head of a missile, and the flash where it lands. */
  readonly glow: ParticleStyle;
  /** One small thing that says which element this is: in a trail, on a blow, or round a unit with a buff. */
  readonly mote: ParticleStyle;
  /** A spell's moment. */
  readonly burst: readonly Layer[];
  /** Each second of a spell that stays on the ground. These grow with its area. */
  readonly lasting: readonly Layer[];
}

type Colours = ParticleStyle['colours'];

const glow = (colours: Colours, isAdditive = true): ParticleStyle => ({
  ...{ shape: Shape.glow, colours, isAdditive, opacity: 0.85 },
  ...{ lifeMs: 260, size: 1, growth: 0.6 },
});
const mote = (shape: number, colours: Colours, changes: Partial<ParticleStyle> = {}): ParticleStyle => ({
  ...{ shape, colours, lifeMs: [400, 800], size: [0.2, 0.34], growth: 0.5 },
  ...{ scatter: [0, 1], outward: [0, 0.6], upward: [0.3, 1], ...changes },
});
const mist = (colours: Colours, changes: Partial<ParticleStyle> = {}): ParticleStyle => ({
  ...DUST,
  ...{
    colours,
    opacity: 0.45,
    size: [0.7, 1.2],
    lifeMs: [800, 1400],
    above: 0.3,
    outward: [0.1, 0.6],
    ...changes,
  },
});
/** Flung from the middle to the rim. */
const BLAST = { scatter: [0, 0.2], outward: [2.6, 3.8], drag: 3.5, lifeMs: [450, 750] } as const;
/** Thrown up, to fall again. */
const SPRAY = {
  scatter: [0, 0.7],
  outward: [0.1, 0.6],
  upward: [3.5, 6],
  gravity: 12,
  lifeMs: [550, 850],
} as const;
const WHIRL = { scatter: [0.3, 1], outward: -0.7, around: [0.9, 1.4], lifeMs: [600, 1000] } as const;
/** Stabs out of the ground, and stays a moment. */
const SPIKES = {
  shape: Shape.shard,
  scatter: [0.1, 0.95],
  outward: 0,
  upward: [4, 5],
  drag: 12,
  growth: 1.25,
} as const;
const TUMBLING = { spin: [-5, 5] } as const;
const BRIGHT = { isAdditive: true } as const;

const EMBER = mote(Shape.flame, [0xffd04a, 0xe0380c], { size: [0.3, 0.5], lifeMs: [300, 550] });
const RAGE = mote(Shape.crescent, [0xffb070, 0xd01414], {
  spin: [8, 12],
  size: [0.3, 0.45],
  lifeMs: [250, 450],
});
const WISP = mote(Shape.flame, [0xc58cff, 0x2a0f4a], { size: [0.3, 0.45] });
const LEAF = mote(Shape.leaf, [0xe4ffa0, 0x3cc86a], TUMBLING);
const ARC = mote(Shape.bolt, [0xffffff, 0x58c8ff], {
  ...BRIGHT,
  spin: 0,
  size: [0.5, 0.8],
  growth: 1,
  lifeMs: [90, 220],
});
const BUBBLE = mote(Shape.bubble, [0xd8ff4a, 0x7ab814], { growth: 1.5, size: [0.14, 0.28] });
const DROP = mote(Shape.drop, [0xc4f4ff, 0x2a8fe0], { gravity: 4 });
const FLAKE = mote(Shape.flake, [0xffffff, 0x8fd4ff], { ...TUMBLING, upward: [-0.4, 0.3] });

const FUMES = mist([0xe0ee20, 0x5a4a28], { opacity: 0.6 });
const GLOOM = mist([0x4a1f7a, 0x120820], { ...WHIRL, opacity: 0.65, drag: 0 });
const SOULS: ParticleStyle = {
  ...WISP,
  ...BRIGHT,
  colours: [0xd8b4ff, 0x6a2cd0],
  size: [0.5, 0.9],
  upward: [1.5, 3],
};
const THORNS: ParticleStyle = {
  ...SPIKES,
  colours: [0x24421a, 0x4a2c14],
  size: [0.6, 1.1],
  lifeMs: [700, 1100],
};
const PETALS = mote(Shape.leaf, [0xffd8ec, 0xf0609c], { ...WHIRL, ...TUMBLING, upward: [1, 2.5] });
const FOAM = mist([0xeafcff, 0x3fa8ec], { size: [0.5, 0.9], opacity: 0.7 });
const RIME = mist([0xf2fbff, 0x9fd6f8]);
const BLAZE: ParticleStyle = {
  ...FLAMES,
  scatter: [0, 0.85],
  size: [0.8, 1.5],
  above: 0.3,
  upward: [1, 2.6],
};
const BOLTS: ParticleStyle = { ...ARC, spin: undefined, size: [2, 3.2], above: 1.2, lifeMs: [140, 380] };

export const ELEMENTS: Record<Element, ElementLook> = {
  light: {
    ...{ colour: 0xffe27a, tint: 0xfff2c0, wave: SHOCK, glow: glow([0xfffbe0, 0xffc840]) },
    mote: mote(Shape.star, [0xfffbe0, 0xffc840], { ...BRIGHT, size: [0.3, 0.45] }),
    burst: [
      [RAYS, 7],
      [GLITTER, 9],
      [mote(Shape.cross, [0xffffff, 0xffd75a], { above: 0.6, upward: [1, 2] }), 3],
    ],
    lasting: [
      [{ ...RAYS, size: [2.5, 4], lifeMs: [900, 1400], opacity: 0.45, upward: -0.4, above: 2 }, 4],
      [GLITTER, 6],
    ],
  },
  fury: {
    ...{ colour: 0xff4a30, tint: 0xffb0a0, stain: 0x2c1a10, wave: SHOCK, glow: glow([0xff8a60, 0xc01010]) },
    mote: RAGE,
    burst: [
      [{ ...DUST, ...BLAST, colours: [0xc8280f, 0x4a2c20], size: [0.6, 1] }, 9],
      [{ ...DEBRIS, ...SPRAY, size: [0.2, 0.42] }, 9],
      [{ ...RAGE, ...BLAST, size: [0.6, 1] }, 6],
    ],
    lasting: [
      [{ ...DEBRIS, scatter: [0, 1], outward: 0 }, 7],
      [{ ...SPIKES, colours: [0xffd090, 0x7a3418], size: [0.9, 1.5], lifeMs: 700 }, 4],
    ],
  },
  shadow: {
    ...{
      colour: 0x9a52f0,
      tint: 0xb49ad8,
      stain: 0x1c0a30,
      wave: IMPLOSION,
      glow: glow([0xc08cff, 0x4a14a0]),
    },
    mote: WISP,
    burst: [
      [GLOOM, 10],
      [SOULS, 9],
    ],
    lasting: [
      [GLOOM, 5],
      [SOULS, 4],
    ],
  },
  leaf: {
    ...{ colour: 0x7cf0a0, tint: 0xa8dc8c, stain: 0x1c3c14, wave: SHOCK, glow: glow([0xd8ff9a, 0x3ab030]) },
    mote: LEAF,
    burst: [
      [THORNS, 9],
      [PETALS, 7],
      [{ ...LEAF, ...WHIRL, size: [0.3, 0.5], upward: [0.8, 2.4] }, 12],
    ],
    lasting: [
      [THORNS, 4],
      [PETALS, 4],
      [{ ...LEAF, ...WHIRL, size: [0.3, 0.5], above: [0.2, 1.8] }, 14],
    ],
  },
  spark: {
    ...{ colour: 0x7ad8ff, tint: 0xd0f0ff, stain: 0x1c2026, wave: SHOCK, glow: glow([0xffffff, 0x40a8ff]) },
    mote: ARC,
    burst: [
      [BOLTS, 4],
      [{ ...ARC, ...BLAST }, 6],
      [{ ...SPARKS, ...SPRAY }, 14],
    ],
    lasting: [
      [BOLTS, 4],
      [ARC, 8],
    ],
  },
  venom: {
    ...{ colour: 0xd8ee1c, tint: 0xcce87a, stain: 0x3c3a04, wave: SHOCK, glow: glow([0xe4ff70, 0x5a9a10]) },
    mote: BUBBLE,
    burst: [
      [FUMES, 7],
      [mote(Shape.drop, [0xd8ff3a, 0x5c9410], SPRAY), 12],
      [BUBBLE, 6],
    ],
    lasting: [
      [FUMES, 3],
      [{ ...BUBBLE, size: [0.25, 0.5] }, 10],
    ],
  },
  water: {
    ...{ colour: 0x3ab4ff, tint: 0x9cc8ff, stain: 0x14508c, wave: SHOCK, glow: glow([0xc8f4ff, 0x1c78e0]) },
    mote: DROP,
    burst: [
      [{ ...FOAM, ...BLAST }, 11],
      [{ ...DROP, ...SPRAY, size: [0.25, 0.45] }, 16],
    ],
    lasting: [
      [{ ...FOAM, ...WHIRL, drag: 0 }, 8],
      [mote(Shape.crescent, [0xffffff, 0x3fa8ec], { ...WHIRL, spin: 5, size: [0.7, 1.2] }), 7],
    ],
  },
  fire: {
    ...{ colour: 0xff8a24, tint: 0xffb488, stain: 0x140c08, wave: SHOCK, glow: glow([0xffe08a, 0xff4a0a]) },
    mote: EMBER,
    burst: [
      [{ ...SMOKE, scatter: [0, 0.7] }, 3],
      [BLAZE, 9],
      [mist([0xffb030, 0x901404], { ...BLAST, opacity: 0.65 }), 6],
      [{ ...SPARKS, ...SPRAY }, 6],
    ],
    lasting: [
      [{ ...SMOKE, scatter: [0, 0.9] }, 2],
      [BLAZE, 7],
    ],
  },
  frost: {
    ...{ colour: 0xa8e4ff, tint: 0x9cd0ff, stain: 0xd4f0ff, wave: SHOCK, glow: glow([0xf0fcff, 0x58b0ff]) },
    mote: FLAKE,
    burst: [
      [{ ...RIME, ...BLAST }, 7],
      [{ ...SPIKES, colours: [0xe4f8ff, 0x62b4f0], size: [0.7, 1.4], lifeMs: [800, 1300] }, 8],
      [{ ...FLAKE, ...BLAST, above: [0.2, 1.2] }, 7],
    ],
    lasting: [
      [{ ...RIME, ...WHIRL, drag: 0 }, 3],
      [{ ...FLAKE, ...WHIRL, size: [0.25, 0.5], above: [2, 3], upward: -2.6 }, 18],
    ],
  },
};

export const isElement = (name: string): name is Element => name in ELEMENTS;
