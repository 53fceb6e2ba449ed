import type { Content } from '../sim/content.ts';
import type { BakedLevel } from './level/level.ts';

/**
 * The levels in the game's `maps` folder, by file name without its ending, in order of name. Tickwork's
 * Vite plugin puts them in this module's place, so without that there are none.
 */
export const LEVELS: Readonly<Record<string, Content<BakedLevel>>> = {};
