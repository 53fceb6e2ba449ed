// How units answer the player. The faction gives the voice, the order the tune, and the unit's size the pitch.
import { type Layer, noise, type Recipe, type Shaping, tone } from 'tickwork/audio';
import type { FactionName } from '../../../data/factions.ts';
import { bell, clang, cry, horn, knock, Priority, thump, whoosh } from './parts.ts';

const THROATS: Record<FactionName, Layer[]> = {
  dawn: [horn(294, 0.16, { attackSeconds: 0.015 }), noise(5200, 0.07, { resonance: 4, gain: 0.2 })],
  ironjaw: [cry(110, 0.19, 700, { bend: 0.8, tremolo: [38, 0.6] }), thump(150, 0.1)],
  hollow: [
    whoosh(900, 0.28, 0.7, { resonance: 7 }),
    tone('sine', 233, 0.28, { vibrato: [7, 0.04], decay: 1, gain: 0.5 }),
  ],
  thornwood: [tone('sine', 587, 0.18, { attackSeconds: 0.03, decay: 1, vibrato: [6, 0.01] }), knock(880)],
  cogwright: [
    tone('square', 294, 0.1, { cutoffHertz: 2000, decay: 1 }),
    noise(3200, 0.12, { tremolo: [45, 1] }),
  ],
  chitter: [
    noise(2600, 0.14, { resonance: 8, tremolo: [42, 1], decay: 1 }),
    cry(520, 0.1, 2400, { bend: 1.4, gain: 0.3 }),
  ],
  tide: [
    tone('sine', 330, 0.15, { bend: 2, vibrato: [24, 0.12], decay: 2 }),
    whoosh(1400, 0.2, 0.5, { gain: 0.25 }),
  ],
  cinder: [
    cry(165, 0.17, 1500, { bend: 1.25, vibrato: [55, 0.2] }),
    noise(3000, 0.2, { tremolo: [27, 0.9], gain: 0.7 }),
  ],
  rime: [cry(98, 0.26, 480, { decay: 0.8 }), bell(1568, 0.28, { gain: 0.5 })],
};

/** A question rises, assent falls, and a war cry leaps. */
const TUNES = {
  select: { notes: [0, 3], stepSeconds: 0.08 },
  move: { notes: [5, 0], stepSeconds: 0.1 },
  attack: { notes: [0, 0, 7], stepSeconds: 0.07 },
  work: { notes: [0, 0], stepSeconds: 0.13 },
  build: { notes: [-5, 0, 0], stepSeconds: 0.11 },
  cast: { notes: [0, 7, 12], stepSeconds: 0.09 },
} satisfies Record<string, Shaping>;
export type Reply = keyof typeof TUNES;

const PROPS: Partial<Record<Reply, Layer[]>> = {
  attack: [whoosh(3000, 0.25, 2, { resonance: 10, gain: 0.4 })],
  build: [thump(140, 0.25, { gain: 1.5 }), knock(420)],
};

const replies = new Map<string, Recipe>();

export const isReply = (name: string): name is Reply => name in TUNES;

export function replyOf(faction: FactionName, reply: Reply): Recipe {
  const key = `${faction} ${reply}`;
  const recipe = replies.get(key) ?? {
    layers: [...THROATS[faction].map((layer) => ({ ...layer, ...TUNES[reply] })), ...(PROPS[reply] ?? [])],
    gain: 0.7,
    variety: 0.6,
    priority: Priority.cue,
    gapSeconds: 0.2,
    maxVoices: 2,
  };
  replies.set(key, recipe);
  return recipe;
}

/** A building answers with its door, and then in its faction's voice. */
export const DOOR: Recipe = {
  layers: [knock(320, { notes: [0, -2], stepSeconds: 0.1 }), clang(880, 0.1, { gain: 0.15 })],
  gain: 0.6,
  priority: Priority.cue,
};
