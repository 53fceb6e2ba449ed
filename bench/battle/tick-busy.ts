// The same war with nobody on guard.
import * as tick from './tick.ts';

export const play = (units: number): number[] => tick.play(units, 0);
export const profile = (units: number): Promise<void> => tick.profile(units, 0);
