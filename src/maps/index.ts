export type { BakedLevel, Bounds, Level, Spawn } from './level/level.ts';
