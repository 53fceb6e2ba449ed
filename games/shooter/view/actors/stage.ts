import type { Random } from 'tickwork/sim';
import type { Level } from '../../sim/levels/level.ts';
import type { World } from '../world/index.ts';
import type { Cast } from './kit/cast.ts';

/** What all the actors of one level share. */
export interface Stage {
  readonly world: World;
  readonly level: Level;
  /** Draws in the level's space. */
  readonly cast: Cast;
  readonly random: Random;
  /** The match's frames, added up. */
  nowMs: number;
  isCalm: boolean;
}
