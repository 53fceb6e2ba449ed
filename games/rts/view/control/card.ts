// What the command card offers for a squad, and why some of it cannot be had. The rules decide that.
import type { Entity } from 'tickwork/sim';
import { ABILITIES, type Entry, type Kind, kindFor } from '../../data/catalogue.ts';
import type { Ability, BuildingRole } from '../../data/types.ts';
import { ticksOf } from '../../sim/limits.ts';
import {
  hasLearned,
  hasUpgrade,
  type Job,
  jobNamed,
  kindOf,
  missingFor,
  whyNotBuild,
  whyNotCast,
  whyNotProduce,
} from '../../sim/questions.ts';
import type { Realm, Refusal, Verb, View } from '../../sim/schema.ts';
import type { Slot } from './keys.ts';
import { sentenceFor } from './refusals.ts';
import type { Squad } from './selection.ts';

export type Page = 'orders' | 'buildings';

export type PlainDeed =
  Exclude<Verb, 'smart'> | 'rally' | 'ping' | 'formation' | 'buildings' | 'back' | 'cancel';

export type Intent =
  | { readonly does: PlainDeed }
  | { readonly does: 'build'; readonly kind: Kind }
  | { readonly does: 'produce'; readonly job: Job }
  | { readonly does: 'cast' | 'passive'; readonly ability: Entry<Ability> };

export interface Offer {
  readonly intent: Intent;
  readonly refusal?: Refusal;
  /** The refusal as a sentence. */
  readonly obstacle?: string;
  /** The share of a spell's cooldown that is still to run. */
  readonly cooldown?: number;
}

export type Card = Partial<Record<Slot, Offer>>;

const TOP_ROW = ['Q', 'W', 'E', 'R'] as const;
const MIDDLE_ROW = ['A', 'S', 'D', 'F'] as const;
/** Every faction has its buildings on the same keys. */
export const BUILDING_SLOTS: Record<BuildingRole, Slot> = {
  house: 'Q',
  barracks: 'W',
  forge: 'E',
  tower: 'R',
  sanctum: 'A',
  workshop: 'S',
  hall: 'D',
};

const plain = (does: PlainDeed): Offer => ({ intent: { does } });

const inRow = (row: readonly Slot[], offers: Offer[]): Card =>
  Object.fromEntries(offers.map((offer, at) => [row[at], offer]));

export function cardFor(view: View, squad: Squad, page: Page): Card {
  const { kind, units } = squad;
  const realm = view.unit.realm[units[0]];
  if (kind.tiles > 0) return buildingCard(view, realm, squad);
  if (kind.role === 'worker' && page === 'buildings') return constructionCard(view, realm, kind);
  const work = kind.role === 'worker' ? [plain('buildings'), plain('gather'), plain('repair')] : [];
  const abilities = kind.abilities.map((name) => abilityOffer(view, realm, units, ABILITIES.named(name)));
  return {
    ...inRow(TOP_ROW, [...work, ...abilities].slice(0, TOP_ROW.length)),
    ...inRow(MIDDLE_ROW, [plain('attack'), plain('stop'), plain('hold'), plain('patrol')]),
    Z: plain('move'),
    X: plain('formation'),
  };
}

function constructionCard(view: View, realm: Realm, { faction }: Kind): Card {
  const card: Card = { V: plain('back') };
  for (const [role, slot] of Object.entries(BUILDING_SLOTS)) {
    const kind = kindFor(faction, role as BuildingRole);
    const refusal = whyNotBuild(view, realm, kind);
    card[slot] = {
      intent: { does: 'build', kind },
      refusal,
      obstacle: obstacleTo(view, realm, kind, refusal),
    };
  }
  return card;
}

function buildingCard(view: View, realm: Realm, { kind, units }: Squad): Card {
  const finished = units.filter((it) => !view.has(it, 'site'));
  const offer = (job: Job): Offer => {
    const refusals = finished.map((it) => whyNotProduce(view, it, job));
    const refusal = refusals.includes(undefined) ? undefined : refusals[0];
    return { intent: { does: 'produce', job }, refusal, obstacle: obstacleTo(view, realm, job, refusal) };
  };
  const card: Card = {};
  if (finished.length > 0) {
    Object.assign(card, inRow(TOP_ROW, kind.trains.map(jobNamed).map(offer)));
    Object.assign(card, inRow(MIDDLE_ROW, nextUpgrades(view, realm, kind).map(offer)));
    if (kind.weapon) card.A ??= plain('attack');
  }
  if (kind.trains.length > 0) card.Z = plain('rally');
  if (units.some((it) => view.has(it, 'site') || view.building.get(it).jobs.length > 0))
    card.V = plain('cancel');
  return card;
}

/** One for each line of upgrades that follow from one another: the first not yet had, or else the last. */
function nextUpgrades(view: View, realm: Realm, { researches }: Kind): Job[] {
  const lines: Job[][] = [];
  for (const upgrade of researches.map(jobNamed)) {
    const line = lines.find((it) => upgrade.requires.includes(it[it.length - 1].name));
    if (line) line.push(upgrade);
    else lines.push([upgrade]);
  }
  return lines.map(
    (line) => line.find(({ name }) => !hasUpgrade(view, realm, name)) ?? line[line.length - 1],
  );
}

function obstacleTo(view: View, realm: Realm, job: Job, refusal: Refusal | undefined): string | undefined {
  if (refusal !== 'requirements') return refusal && sentenceFor(view, realm, refusal);
  const missing = missingFor(view, realm, job).map((name) => jobNamed(name).title);
  return `Requires ${missing.join(' and ')}.`;
}

function abilityOffer(view: View, realm: Realm, casters: Entity[], ability: Entry<Ability>): Offer {
  const intent = { does: ability.trigger === 'cast' ? 'cast' : 'passive', ability } as const;
  if (!hasLearned(view, casters[0], ability)) {
    return { intent, refusal: 'requirements', obstacle: `Requires level ${ability.level}.` };
  }
  if (intent.does === 'passive' || casters.some((it) => !whyNotCast(view, it, ability))) return { intent };
  const slot = kindOf(view, casters[0]).abilities.indexOf(ability.name);
  const waitTicks = Math.min(...casters.map((it) => view.caster.readyTicks.get(it).get(slot))) - view.tick;
  const refusal = waitTicks > 0 ? 'cooldown' : 'mana';
  const cooldown = waitTicks > 0 ? waitTicks / ticksOf(ability.cooldownSeconds) : 0;
  return { intent, refusal, obstacle: sentenceFor(view, realm, refusal), cooldown };
}
