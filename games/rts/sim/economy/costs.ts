import { UPGRADES } from '../../data/catalogue.ts';
import type { Cost } from '../../data/types.ts';
import type { Realm, Refusal, View, World } from '../schema.ts';
import { kindOf } from '../units/kinds.ts';

export function earn(world: World, realm: Realm, gold: number, wood: number): void {
  const purse = world.realm.get(realm);
  purse.gold += gold;
  purse.wood += wood;
}

export const pay = (world: World, realm: Realm, { gold, wood }: Omit<Cost, 'seconds'>): void =>
  earn(world, realm, -gold, -wood);

export function whyNotAfford(view: View, realm: Realm, cost: Omit<Cost, 'seconds'>): Refusal | undefined {
  const { gold, wood } = view.realm.get(realm);
  if (gold < cost.gold) return 'gold';
  return wood < cost.wood ? 'wood' : undefined;
}

export const hasUpgrade = (view: View, realm: Realm, name: string): boolean =>
  [...view.realm.get(realm).upgrades].includes(name);

/** The names of the buildings and upgrades that something requires, and the realm lacks. */
export function missingFor(
  view: View,
  realm: Realm,
  { requires }: { requires: readonly string[] },
): string[] {
  const hasBuilding = (name: string): boolean =>
    view
      .query('building', '!site')
      .some((it) => view.unit.realm[it] === realm && kindOf(view, it).name === name);
  return requires.filter((name) => !(UPGRADES.has(name) ? hasUpgrade(view, realm, name) : hasBuilding(name)));
}

export function tierOf(view: View, realm: Realm): number {
  return Math.max(1, ...[...view.realm.get(realm).upgrades].map((name) => UPGRADES.named(name).tier ?? 1));
}
