// Every faction's data in flat tables. An entry's `id` is the number that the world's columns hold for it.
import { t } from 'tickwork/sim';
import { FACTION_NAMES, FACTIONS, type FactionName } from './factions.ts';
import type { Ability, Blueprint, Buff, Faction, Role, Upgrade } from './types.ts';
import { COMMON_UPGRADES } from './upgrades.ts';

export type Entry<Data> = Data & { readonly id: number; readonly name: string };
export type Kind = Entry<Blueprint & { readonly faction: FactionName }>;

class Catalogue<Data> {
  readonly all: readonly Entry<Data>[];
  readonly field: ReturnType<typeof t.enum<string>>;

  constructor(entries: readonly [name: string, data: Data][]) {
    this.all = entries.map(([name, data], id) => ({ id, name, ...data }));
    this.field = t.enum(...entries.map(([name]) => name));
  }

  has(name: string): boolean {
    return Object.hasOwn(this.field.index, name);
  }

  named(name: string): Entry<Data> {
    return this.all[this.field.index[name]];
  }
}

const gather = <Data>(part: (faction: Faction) => Readonly<Record<string, Data>>): [string, Data][] =>
  Object.values(FACTIONS).flatMap((faction) => Object.entries(part(faction)));

const blueprintsOf = (faction: FactionName): [string, Blueprint & { faction: FactionName }][] =>
  [FACTIONS[faction].units, FACTIONS[faction].buildings]
    .flatMap((blueprints) => Object.entries(blueprints))
    .map(([name, blueprint]) => [name, { ...blueprint, faction }]);

export const KINDS = new Catalogue(FACTION_NAMES.flatMap(blueprintsOf));
export const ABILITIES = new Catalogue<Ability>(gather(({ abilities }) => abilities));
export const BUFFS = new Catalogue<Buff>(gather(({ buffs }) => buffs));
export const UPGRADES = new Catalogue<Upgrade>([
  ...Object.entries(COMMON_UPGRADES),
  ...gather(({ upgrades }) => upgrades),
]);

export const kindsOf = (faction: FactionName): Kind[] => KINDS.all.filter((kind) => kind.faction === faction);

/** A faction's first unit or building of a role. */
export const kindFor = (faction: FactionName, role: Role): Kind =>
  KINDS.all.find((kind) => kind.faction === faction && kind.role === role) as Kind;
