import type { Entity } from 'tickwork/sim';
import type { View } from '../schema.ts';

export const areEnemies = ({ options, score }: View, a: Entity, b: Entity): boolean =>
  a !== b && (options.mode === 'free-for-all' || score.team[a] !== score.team[b]);
