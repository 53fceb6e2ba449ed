import type { Random } from 'tickwork/sim';
import { type Biome, Ground } from '../terrain.ts';

/** A road through a lake is a ford, through a wood a forest path, and through a crag a canyon. */
export type Landscape = 'field' | 'lake' | 'wood' | 'crag';
/** What stands along the border of two zones on one level. */
export type Border = 'open' | 'trees' | 'ridge';

/** The character of one map. Lists are drawn from, so an entry that repeats is likelier. */
export interface Style {
  readonly soil: number;
  readonly shore: number;
  readonly landscapes: readonly Landscape[];
  /** Every map has at least one zone of this kind inland. */
  readonly landmark: Landscape;
  readonly levels: readonly number[];
  readonly borders: readonly Border[];
  /** What shelters a natural expansion, where no cliff does. */
  readonly hedge: Border;
  /** Rivers run between the players' lands, or in a ring round the middle. */
  readonly river: 'none' | 'between' | 'ring';
  readonly rim: 'sea' | 'mountains';
  /** From 0 to 1: how much of the open land has copses. */
  readonly copses: number;
}

const STYLES: Record<Biome, (random: Random, players: number) => Style> = {
  meadow: (random, players) => {
    // Four bent rivers out of one middle would draw a hooked cross.
    const between = players === 4 ? 'ring' : 'between';
    const river = random.pick([between, between, 'ring', 'ring', 'none'] as const);
    return {
      soil: Ground.grass,
      shore: Ground.sand,
      landscapes: ['field', 'field', 'field', 'field', 'wood', 'wood', 'lake'],
      landmark: river === 'none' ? 'lake' : 'wood',
      levels: river === 'none' ? [0, 0, 1] : [0],
      borders: ['open', 'trees'],
      hedge: 'trees',
      river,
      rim: random.chance(0.75) ? 'sea' : 'mountains',
      copses: random.range(0.5, 1),
    };
  },
  desert: (random) => ({
    soil: Ground.sand,
    shore: Ground.grass,
    landscapes: ['field', 'field', 'field', 'field', 'crag', 'crag', 'crag', 'lake'],
    landmark: 'crag',
    levels: [0, 0, 1, 1, 2],
    borders: ['open', 'ridge'],
    hedge: 'ridge',
    river: 'none',
    rim: 'mountains',
    copses: random.range(0, 0.3),
  }),
  tundra: (random) => ({
    soil: Ground.grass,
    shore: Ground.dirt,
    landscapes: ['field', 'field', 'field', 'field', 'lake', 'lake', 'crag'],
    landmark: 'lake',
    levels: [0, 0, 1, 1],
    borders: ['open', 'ridge', 'ridge', 'trees', 'trees'],
    hedge: 'ridge',
    river: 'none',
    rim: random.chance(0.35) ? 'sea' : 'mountains',
    copses: random.range(0.1, 0.5),
  }),
};

export const drawStyle = (biome: Biome, players: number, random: Random): Style =>
  STYLES[biome](random, players);
