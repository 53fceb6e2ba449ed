import { ParticleShape, type ParticleStyle } from 'tickwork/client';
import type { Surface } from '../../../sim/levels/solids.ts';
import type { FlightStyle, StreakStyle } from './streaks.ts';

export const TRACER: FlightStyle = {
  colour: 0xffc070,
  brightness: 9,
  width: 0.022,
  trailSeconds: 0.022,
  gravity: 0,
  cooling: 0,
};
export const SPARK: FlightStyle = {
  colour: 0xffa040,
  brightness: 9,
  width: 0.009,
  trailSeconds: 0.03,
  gravity: 9,
  cooling: 1,
};
export const FLAME: StreakStyle = { colour: 0xff9448, brightness: 4, width: 0.075 };

const cloud = (birth: number, death: number, opacity: number): ParticleStyle => ({
  shape: ParticleShape.puff,
  colours: [birth, death],
  lifeMs: [400, 900],
  size: [0.08, 0.16],
  growth: 3.5,
  opacity,
  outward: [0, 0.4],
  upward: [0, 0.3],
  drag: 4,
  spin: [-1.5, 1.5],
});

const debris = (shape: number, colour: number, size: number): ParticleStyle => ({
  shape,
  colours: [colour, colour],
  lifeMs: [350, 650],
  size: [0.5 * size, size],
  outward: [0.2, 1.4],
  upward: [0, 2],
  gravity: 9,
  spin: [-14, 14],
});

export const SMOKE: ParticleStyle = { ...cloud(0x8d8a86, 0x707070, 0.1), size: [0.05, 0.09] };
export const GLINT: ParticleStyle = {
  shape: ParticleShape.star,
  colours: [0xfff0d0, 0xff9030],
  lifeMs: 70,
  size: [0.2, 0.32],
  isAdditive: true,
  spin: 0,
};
export const DEFLECTION: ParticleStyle = {
  shape: ParticleShape.ring,
  colours: [0xffffff, 0x90ffd8],
  lifeMs: 220,
  size: 0.2,
  growth: 3,
  isAdditive: true,
};

/** What one bullet throws up. */
export interface Burst {
  readonly cloud: ParticleStyle;
  readonly debris: ParticleStyle;
  readonly sparks: number;
}

export const WOUND: Burst = {
  cloud: {
    ...cloud(0xb0281c, 0x581a14, 0.75),
    lifeMs: [200, 420],
    growth: 2.4,
    outward: [0.2, 1.6],
    upward: [-0.8, 1.2],
  },
  debris: debris(ParticleShape.chip, 0x8a1a12, 0.035),
  sparks: 0,
};

export const IMPACTS: Record<Surface, Burst & { readonly markMetres: number }> = {
  concrete: {
    cloud: cloud(0x999184, 0x77736c, 0.45),
    debris: debris(ParticleShape.chip, 0x625d55, 0.035),
    sparks: 1,
    markMetres: 0.15,
  },
  metal: {
    cloud: cloud(0x66625e, 0x505050, 0.2),
    debris: debris(ParticleShape.chip, 0x3a3634, 0.02),
    sparks: 8,
    markMetres: 0.09,
  },
  wood: {
    cloud: cloud(0x94784e, 0x75654c, 0.35),
    debris: debris(ParticleShape.shard, 0xb89460, 0.1),
    sparks: 0,
    markMetres: 0.12,
  },
  glass: {
    cloud: cloud(0xb8c8cc, 0x98a8b0, 0.2),
    debris: debris(ParticleShape.shard, 0xcfe8f0, 0.06),
    sparks: 0,
    markMetres: 0.17,
  },
};

export const EMBER: ParticleStyle = {
  shape: ParticleShape.glow,
  colours: [0xffd080, 0xff3808],
  lifeMs: [1200, 2600],
  size: [0.03, 0.07],
  isAdditive: true,
  scatter: [0, 0.6],
  above: [0, 0.8],
  outward: [0, 0.3],
  around: [-0.4, 0.4],
  upward: [0.3, 1.1],
  gravity: -0.3,
};

export const HEAT: ParticleStyle = {
  ...EMBER,
  colours: [0xff7020, 0x802008],
  size: [0.8, 1.3],
  growth: 1.8,
  opacity: 0.07,
};

export const MOTE: ParticleStyle = {
  shape: ParticleShape.glow,
  colours: [0xffeccc, 0xffeccc],
  lifeMs: [2500, 4500],
  size: [0.012, 0.028],
  opacity: 0.55,
  isAdditive: true,
  outward: [0, 0.08],
  upward: [-0.06, 0.03],
};
