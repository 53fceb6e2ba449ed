export { bakeLevel, readLevel } from './level/baked.ts';
export { findSpawns } from './level/find-spawns.ts';
export type { BakedLevel, Bounds, Level, Spawn } from './level/level.ts';
export type { Place } from './level/standing.ts';
export type { Athlete, Link, Spot } from './walking/spots.ts';
export { WalkGraph } from './walking/walk-graph.ts';
