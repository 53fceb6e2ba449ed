import { type Entity, NONE } from 'tickwork/sim';
import type { Kind } from '../../data/catalogue.ts';
import type { Role } from '../../data/types.ts';
import { MAX_UNITS_PER_ORDER } from '../../sim/limits.ts';
import { kindOf } from '../../sim/questions.ts';
import type { View } from '../../sim/schema.ts';
import type { Stage } from '../stage/stage.ts';

/** Those with most to offer on the command card come first. */
const LEADERS: readonly Role[] = [
  'hero',
  'caster',
  'champion',
  'heavy',
  'melee',
  'ranged',
  'flier',
  'siege',
  'summon',
  'worker',
];
const rankOf = ({ role }: Kind): number => (LEADERS.includes(role) ? LEADERS.indexOf(role) : LEADERS.length);

/** The selected of one kind. */
export interface Squad {
  readonly kind: Kind;
  readonly units: Entity[];
}

export function squadsOf(view: View, entities: readonly Entity[]): Squad[] {
  const squads = new Map<Kind, Squad>();
  for (const unit of entities) {
    if (!view.has(unit, 'unit')) continue;
    const kind = kindOf(view, unit);
    if (!squads.has(kind)) squads.set(kind, { kind, units: [] });
    squads.get(kind)?.units.push(unit);
  }
  return [...squads.values()].sort((a, b) => rankOf(a.kind) - rankOf(b.kind) || a.kind.id - b.kind.id);
}

/** Soldiers, heroes and what they summon. */
export const isTroop = ({ role, tiles }: Kind): boolean => tiles === 0 && role !== 'worker';

/** Any number of one's own, or one of anything else. It also keeps the control groups. */
export class Selection {
  readonly groups = new Map<string, readonly Entity[]>();
  /** By kind, in the order that Tab goes through them. */
  squads: readonly Squad[] = [];
  private readonly match: { readonly view: View };
  private readonly stage: Stage;
  private chosenLead: Kind | undefined;

  constructor(match: { readonly view: View }, stage: Stage) {
    this.match = match;
    this.stage = stage;
  }

  get entities(): readonly Entity[] {
    return this.stage.marks.selection;
  }

  /** The squad whose commands the card shows. */
  get lead(): Squad | undefined {
    return this.squads.find(({ kind }) => kind === this.chosenLead) ?? this.squads[0];
  }

  /** Whether it holds something, and that is of the realm whose eyes these are. */
  get isOwn(): boolean {
    return this.owns(this.entities[0] ?? NONE);
  }

  owns(entity: Entity): boolean {
    const { view } = this.match;
    return entity !== NONE && view.has(entity, 'unit') && view.unit.realm[entity] === this.stage.realm;
  }

  set(entities: readonly Entity[]): void {
    this.chosenLead = undefined;
    // A click finds what the last frame showed, which may have gone since.
    const known = [...new Set(entities)].filter((it) => this.stage.knows(this.match.view, it));
    this.keep(known.slice(0, MAX_UNITS_PER_ORDER));
  }

  /** What a click or a double click does. With Shift it adds them or, if all are selected already, removes them. */
  choose(entities: readonly Entity[], isShifted: boolean): void {
    if (!isShifted || !this.isOwn || !this.owns(entities[0])) this.set(entities);
    else if (entities.every((it) => this.entities.includes(it))) this.remove(entities);
    else this.set([...this.entities, ...entities]);
  }

  remove(entities: readonly Entity[]): void {
    const leaving = new Set(entities);
    this.keep(this.entities.filter((it) => !leaving.has(it)));
  }

  /** A box prefers soldiers to workers, and workers to buildings. An empty one changes nothing. */
  box(found: readonly Entity[], isShifted: boolean): void {
    const { view } = this.match;
    const own = found.filter((it) => this.owns(it));
    const units = own.filter((it) => kindOf(view, it).tiles === 0);
    const soldiers = units.filter((it) => isTroop(kindOf(view, it)));
    const best = [soldiers, units, own].find(({ length }) => length > 0);
    if (best) this.set(isShifted && this.isOwn ? [...this.entities, ...best] : best);
    else if (found.length > 0 && !isShifted) this.set([found[0]]);
  }

  /** Those of `candidates` that a double click on `entity` takes. */
  alike(entity: Entity, candidates: readonly Entity[]): Entity[] {
    if (!this.owns(entity)) return [entity];
    const { kind } = this.match.view.unit;
    return [
      entity,
      ...candidates.filter((it) => it !== entity && this.owns(it) && kind[it] === kind[entity]),
    ];
  }

  leadWith(kind: Kind): void {
    this.chosenLead = kind;
  }

  cycleLead(step: 1 | -1): void {
    const { squads, lead } = this;
    if (lead) this.chosenLead = squads.at((squads.indexOf(lead) + step) % squads.length)?.kind;
  }

  /** With nothing of one's own selected, it empties the group. */
  assign(group: string): void {
    this.groups.set(group, this.isOwn ? this.entities : []);
  }

  /** Call it as an entity goes, before its id can pass to another. */
  forget(entity: Entity): void {
    for (const [group, members] of this.groups) {
      if (members.includes(entity))
        this.groups.set(
          group,
          members.filter((it) => it !== entity),
        );
    }
    if (this.entities.includes(entity))
      this.stage.marks.selection = this.entities.filter((it) => it !== entity);
  }

  /** Call it for each new state: a unit may have changed its kind, or an enemy gone into the fog. */
  review(): void {
    const { view } = this.match;
    if (this.entities.length + this.squads.length === 0) return;
    const known = this.entities.filter((it) => this.stage.knows(view, it));
    this.keep(known.length < this.entities.length ? known : this.entities);
  }

  private keep(entities: readonly Entity[]): void {
    this.stage.marks.selection = entities;
    this.squads = squadsOf(this.match.view, entities);
  }
}
