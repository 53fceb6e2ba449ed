import { type Layer, noise, type Recipe, tone } from 'tickwork/audio';
import type { DamageType, Missile } from '../../../data/types.ts';
import { bell, clang, clatter, cry, knock, Priority, thump, whoosh } from './parts.ts';

/** Short, dry and sparse, so that a great battle is still a run of single blows. */
const blow = (gain: number, ...layers: Layer[]): Recipe => ({
  layers,
  gain,
  variety: 2.5,
  gapSeconds: 0.11,
  maxVoices: 3,
});
const blast = (gain: number, ...layers: Layer[]): Recipe => ({
  ...blow(gain, ...layers),
  priority: Priority.event,
  gapSeconds: 0.25,
});

export const MELEE: Record<DamageType, Recipe> = {
  blade: blow(0.65, clang(1250, 0.28), noise(3500, 0.06), thump(220, 0.1)),
  pierce: blow(0.55, noise(2200, 0.09, { bend: 0.4, resonance: 2 }), thump(260, 0.1)),
  siege: blow(0.8, thump(150, 0.3), knock(380), noise(900, 0.2, { gain: 0.5 })),
  magic: blow(0.55, bell(700, 0.22, { bend: 0.6 }), thump(200, 0.12)),
};

/** Claws, fists and jaws do not ring as steel does. */
export const MAUL = blow(
  0.6,
  noise(1300, 0.13, { bend: 0.35, resonance: 1.5, tremolo: [60, 0.6] }),
  thump(190, 0.14),
);

/** An element's bolt is one sound, which rises as it leaves and falls as it lands. */
const bolt = (layer: Layer): [Recipe, Recipe] => [
  blow(0.3, { ...layer, bend: 1.7, attackSeconds: 0.04 }),
  blow(0.5, { ...layer, bend: 0.5 }, thump(200, 0.12, { gain: 0.7 })),
];

export const MISSILES: Record<Missile, readonly [launch: Recipe, landing: Recipe]> = {
  arrow: [
    blow(0.35, tone('triangle', 240, 0.1, { bend: 0.8 }), whoosh(3200, 0.18, 0.5, { gain: 0.5 })),
    blow(0.45, knock(950), thump(300, 0.06)),
  ],
  spear: [blow(0.35, whoosh(1300, 0.24, 0.5)), blow(0.55, knock(520), thump(210, 0.13))],
  bullet: [
    blow(0.65, noise(1800, 0.2, { bend: 0.3, decay: 7 }), thump(240, 0.1)),
    blow(0.3, knock(2200), tone('sine', 2600, 0.14, { bend: 0.5, gain: 0.3 })),
  ],
  stone: [
    blow(
      0.55,
      knock(240),
      cry(70, 0.16, 900, { bend: 1.6, gain: 0.3 }),
      whoosh(500, 0.45, 1.8, { gain: 0.6 }),
    ),
    blast(0.95, thump(130, 0.45), noise(500, 0.4, { bend: 0.4 }), clatter(knock(800, { gain: 0.25 }), 0.06)),
  ],
  shell: [
    blast(0.8, thump(170, 0.35), noise(800, 0.3, { bend: 0.3, decay: 6 })),
    blast(1.1, thump(110, 0.6), noise(700, 0.9, { bend: 0.12 }), noise(2800, 0.12, { gain: 0.6 })),
  ],
  light: bolt(bell(1175, 0.25, { ring: 2 })),
  fury: bolt(cry(130, 0.2, 900, { tremolo: [40, 0.7] })),
  shadow: bolt(tone('triangle', 260, 0.28, { vibrato: [16, 0.1] })),
  leaf: bolt(noise(2600, 0.2, { resonance: 3, tremolo: [30, 0.8] })),
  spark: bolt(tone('saw', 800, 0.16, { vibrato: [80, 0.4], cutoffHertz: 4500 })),
  venom: bolt(noise(1200, 0.2, { resonance: 7, vibrato: [28, 0.4] })),
  water: bolt(tone('sine', 520, 0.18, { vibrato: [26, 0.25] })),
  fire: bolt(noise(650, 0.32, { tremolo: [25, 0.4] })),
  frost: bolt(clang(2300, 0.22)),
};

export const DEATHS = {
  flesh: blast(0.6, cry(190, 0.34, 850, { bend: 0.6 }), thump(140, 0.2, { delaySeconds: 0.26, gain: 1.5 })),
  machine: blast(
    0.8,
    clatter(clang(420, 0.22, { gain: 0.6 }), 0.07),
    thump(140, 0.3),
    whoosh(5000, 0.7, 0.5, { gain: 0.25 }),
  ),
  building: blast(
    1.4,
    thump(100, 0.9),
    noise(320, 2.2, { bend: 0.25, decay: 2.5, tremolo: [9, 0.4] }),
    clatter(knock(600, { delaySeconds: 0.1, gain: 0.6 }), 0.17),
  ),
  /** A summoned unit's time is up. */
  expiry: blow(0.35, whoosh(1500, 0.4, 0.3)),
};
