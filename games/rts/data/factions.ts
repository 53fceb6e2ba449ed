import { chitter } from './factions/chitter.ts';
import { cinder } from './factions/cinder.ts';
import { cogwright } from './factions/cogwright.ts';
import { dawn } from './factions/dawn.ts';
import { hollow } from './factions/hollow.ts';
import { ironjaw } from './factions/ironjaw.ts';
import { rime } from './factions/rime.ts';
import { thornwood } from './factions/thornwood.ts';
import { tide } from './factions/tide.ts';

export const FACTIONS = { dawn, ironjaw, hollow, thornwood, cogwright, chitter, tide, cinder, rime };
export type FactionName = keyof typeof FACTIONS;
export const FACTION_NAMES = Object.keys(FACTIONS) as FactionName[];
