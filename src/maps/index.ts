export { bakeLevel, readLevel } from './level/baked.ts';
export { findSpawns } from './level/find-spawns.ts';
export type { BakedLevel, Bounds, Level, Spawn } from './level/level.ts';
