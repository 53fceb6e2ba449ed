import type { ArmourType, DamageType } from './types.ts';

/** The share of a blow that each armour type takes. Spells ignore it. */
export const DAMAGE_SHARES: Readonly<Record<DamageType, Readonly<Record<ArmourType, number>>>> = {
  blade: { cloth: 1, light: 1.25, heavy: 1, hero: 1, fortified: 0.7 },
  pierce: { cloth: 1.4, light: 1.25, heavy: 0.9, hero: 0.7, fortified: 0.45 },
  siege: { cloth: 1.25, light: 1, heavy: 0.8, hero: 0.6, fortified: 2 },
  magic: { cloth: 1, light: 0.9, heavy: 1.4, hero: 0.7, fortified: 0.5 },
};

/** Each point of armour is worth this share of a unit's health. */
export const ARMOUR_WORTH = 0.05;
/** What is left of a missile's damage when it is shot up a cliff. */
export const UPHILL_SHARE = 0.75;
export const SPLASH_SHARE = 0.5;
