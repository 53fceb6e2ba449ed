import { type Layer, noise, type Recipe, type Shaping, tone } from 'tickwork/audio';
import type { WeaponName } from '../../data/weapons.ts';
import type { Surface } from '../../sim/levels/solids.ts';
import type { Verdict } from '../hud/standings.ts';

/** What gives way to what, when there are too many sounds. Impacts have none, which is 0. */
const Priority = { body: 1, shot: 2, cue: 3 } as const;

const thump = (hertz: number, seconds: number, shaping?: Shaping): Layer =>
  tone('sine', hertz, seconds, { bend: 0.35, decay: 5, ...shaping });
const crack = (hertz: number, seconds: number, shaping?: Shaping): Layer =>
  noise(hertz, seconds, { attackSeconds: 0.001, bend: 0.35, decay: 7, ...shaping });
const click = (hertz: number, shaping?: Shaping): Layer =>
  noise(hertz, 0.05, { resonance: 6, decay: 7, ...shaping });
const clang = (hertz: number, seconds: number, shaping?: Shaping): Layer =>
  tone('sine', hertz, seconds, { ring: 1.41, decay: 7, ...shaping });
const slide = (hertz: number, bend: number, shaping?: Shaping): Layer =>
  noise(hertz, 0.11, { bend, attackSeconds: 0.04, resonance: 3, decay: 1.5, gain: 0.5, ...shaping });
const horn = (hertz: number, seconds: number, shaping?: Shaping): Layer =>
  tone('saw', hertz, seconds, {
    attackSeconds: 0.04,
    decay: 1.2,
    cutoffHertz: 6 * hertz,
    cutoffBend: 0.4,
    ...shaping,
  });

/** A pump or a bolt, going back and forth. */
const cycle = (hertz: number, delaySeconds: number): Layer =>
  click(hertz, { notes: [0, -5], stepSeconds: 0.15, delaySeconds, gain: 0.9 });

const shot = (gain: number, echo: number, ...layers: Layer[]): Recipe => ({
  layers,
  gain,
  echo,
  variety: 1.2,
  priority: Priority.shot,
  gapSeconds: 0.02,
  maxVoices: 8,
});
const handling = (...layers: Layer[]): Recipe => ({ layers, gain: 0.4, variety: 1, priority: Priority.body });
const step = (...layers: Layer[]): Recipe => ({
  layers,
  gain: 0.45,
  variety: 3,
  priority: Priority.body,
  maxVoices: 6,
});
const impact = (...layers: Layer[]): Recipe => ({ layers, gain: 0.5, variety: 4 });
const cue = (gain: number, ...layers: Layer[]): Recipe => ({ layers, gain, priority: Priority.cue });
const tune = (...layers: Layer[]): Recipe => ({ ...cue(0.9, ...layers), echo: 0.5, isMusic: true });

/** From afar the crack is gone, and what is left is the hall's answer. */
export const SHOTS: Record<WeaponName, { near: Recipe; far: Recipe }> = {
  carbine: {
    near: shot(
      1.3,
      0.2,
      crack(3200, 0.09),
      crack(900, 0.18, { gain: 1.3 }),
      thump(190, 0.11),
      click(2400, { delaySeconds: 0.04, gain: 0.4 }),
    ),
    far: shot(1.1, 0.6, crack(650, 0.2), thump(130, 0.14, { gain: 0.6 })),
  },
  shotgun: {
    near: shot(
      2,
      0.3,
      crack(2200, 0.16),
      crack(520, 0.45, { gain: 1.8 }),
      thump(120, 0.26),
      cycle(1500, 0.36),
    ),
    far: shot(1.5, 0.7, crack(360, 0.42), thump(90, 0.28, { gain: 0.7 })),
  },
  marksman: {
    near: shot(
      2,
      0.5,
      crack(5200, 0.07),
      crack(1300, 0.55, { bend: 0.15, gain: 1.4 }),
      thump(160, 0.3),
      cycle(2600, 0.45),
    ),
    far: shot(
      1.7,
      0.9,
      crack(1500, 0.06, { gain: 0.6 }),
      crack(480, 0.65, { bend: 0.4 }),
      thump(100, 0.3, { gain: 0.5 }),
    ),
  },
};

export const DRY_FIRE = handling(click(3400), clang(1900, 0.04, { gain: 0.2 }));
export const DRAW = handling(slide(900, 2), click(2100, { delaySeconds: 0.1 }));
export const UNLATCH = handling(click(2500), slide(1600, 0.5, { delaySeconds: 0.03 }));
const SEAT = handling(
  slide(900, 1.8),
  click(1300, { delaySeconds: 0.1, gain: 1.5 }),
  thump(220, 0.06, { delaySeconds: 0.1, gain: 0.3 }),
);
const SHELL = handling(click(1100), thump(320, 0.05, { gain: 0.25 }));
const RACK = handling(slide(1400, 1.6), cycle(2200, 0.07));

/** What is heard as a reload passes each share of its time, after `UNLATCH` at its start. */
export const RELOADS: Record<WeaponName, readonly (readonly [share: number, recipe: Recipe])[]> = {
  carbine: [
    [0.55, SEAT],
    [0.82, RACK],
  ],
  shotgun: [
    [0.22, SHELL],
    [0.37, SHELL],
    [0.52, SHELL],
    [0.67, SHELL],
    [0.85, RACK],
  ],
  marksman: [
    [0.55, SEAT],
    [0.82, RACK],
  ],
};

export const STEPS: Record<Surface, Recipe> = {
  concrete: step(
    thump(110, 0.07, { gain: 0.5 }),
    crack(1100, 0.08),
    crack(2600, 0.05, { delaySeconds: 0.035, gain: 0.3 }),
  ),
  metal: step(thump(130, 0.08, { gain: 0.6 }), clang(310, 0.2, { gain: 0.3 }), click(1900)),
  wood: step(thump(170, 0.1), click(520, { gain: 1.4 })),
  glass: step(thump(130, 0.06, { gain: 0.5 }), clang(1400, 0.09, { gain: 0.2 }), click(3600)),
};
export const RUNG = step(clang(520, 0.22, { gain: 0.5 }), click(1500));
/** Played with a step on the same surface. */
export const LANDING: Recipe = {
  ...step(thump(95, 0.2), crack(500, 0.16), slide(2200, 0.6, { gain: 0.2 })),
  gain: 0.8,
};

export const IMPACTS: Record<Surface, Recipe> = {
  concrete: impact(crack(1900, 0.09), noise(4200, 0.2, { delaySeconds: 0.03, gain: 0.2 })),
  metal: impact(
    click(3000),
    clang(1250, 0.22, { gain: 0.4 }),
    tone('sine', 3100, 0.25, { bend: 0.55, gain: 0.1 }),
  ),
  wood: impact(click(750, { gain: 2 }), thump(260, 0.07), crack(2400, 0.06, { gain: 0.4 })),
  glass: impact(crack(5200, 0.08), clang(2900, 0.14, { notes: [0, 5, -2], stepSeconds: 0.035, gain: 0.3 })),
};
export const FLESH = impact(thump(170, 0.09), crack(700, 0.08));
export const NEAR_MISS: Recipe = {
  ...impact(noise(4200, 0.16, { bend: 0.25, attackSeconds: 0.03, resonance: 5, decay: 3 })),
  gain: 0.7,
  priority: Priority.body,
};

export const CUES = {
  hit: cue(0.6, tone('triangle', 1500, 0.05, { decay: 6 }), click(3800)),
  headshot: cue(0.8, clang(2100, 0.3, { ring: 3.5 }), click(4200)),
  shielded: cue(0.4, tone('triangle', 420, 0.09, { bend: 0.8 })),
  kill: cue(1, tone('triangle', 880, 0.28, { notes: [0, 7], stepSeconds: 0.07 }), thump(150, 0.18)),
  hurt: cue(1, thump(130, 0.18), crack(420, 0.14, { gain: 1.5 })),
  death: cue(1.2, thump(110, 0.7, { decay: 3 }), noise(900, 0.8, { bend: 0.15, decay: 3 })),
  spawn: cue(0.35, noise(500, 0.4, { bend: 5, attackSeconds: 0.25, resonance: 4, decay: 1 })),
  second: cue(0.45, tone('square', 990, 0.07, { cutoffHertz: 2600 })),
};

/** A round starts with the works' steam whistle. */
export const ROUND: Record<Verdict | 'start', Recipe> = {
  start: tune(
    horn(330, 0.9, { notes: [0, 3, 7], attackSeconds: 0.1, bend: 1.03, decay: 0.5 }),
    noise(2600, 0.9, { attackSeconds: 0.1, decay: 1 }),
  ),
  victory: tune(
    horn(262, 0.3, { notes: [0, 4, 7], stepSeconds: 0.14 }),
    horn(262, 1.2, { notes: [0, 7, 12, 16], delaySeconds: 0.45 }),
  ),
  defeat: tune(
    horn(220, 0.45, { notes: [3, 2], stepSeconds: 0.3 }),
    horn(110, 1.3, { notes: [0, 7, 12, 15], delaySeconds: 0.6 }),
  ),
  draw: tune(horn(196, 0.9, { notes: [0, 7, 14] })),
};

const drone = (hertz: number, shaping?: Shaping): Layer =>
  noise(hertz, 6, { attackSeconds: 3, decay: 0, ...shaping });
export const FURNACE: Recipe = {
  layers: [
    drone(85, { gain: 2 }),
    drone(260, { tremolo: [3, 0.35] }),
    drone(1900, { tremolo: [11, 0.8], gain: 0.1 }),
  ],
  loopSeconds: 3,
  gain: 0.7,
  isMusic: true,
};
export const ROOM_TONE: Recipe = {
  layers: [drone(120, { resonance: 5 }), drone(520, { gain: 0.25 })],
  loopSeconds: 3,
  gain: 0.1,
  isMusic: true,
};
