// What a click, a tap or a key means, given what is selected and what is being aimed.
import { type Entity, NONE } from 'tickwork/sim';
import { schema, type Verb } from '../../sim/schema.ts';
import type { Stage } from '../stage/stage.ts';
import { type Card, cardFor, type Intent, type Page } from './card.ts';
import type { Slot } from './keys.ts';
import { type Host, Orders } from './orders.ts';
import type { Target } from './picking.ts';
import { Selection } from './selection.ts';
import { distanceBetween } from './touch.ts';

const FORMATIONS = schema.commands.order.formation.names;

export class Commander {
  readonly host: Host;
  readonly stage: Stage;
  readonly selection: Selection;
  readonly orders: Orders;
  /** What the next click on the map will do, if it will not select. */
  aim: Intent | undefined;
  private page: Page = 'orders';

  constructor(host: Host, stage: Stage) {
    this.host = host;
    this.stage = stage;
    this.selection = new Selection(host, stage);
    this.orders = new Orders(host, stage, this.selection);
  }

  get isInCommand(): boolean {
    return this.host.mayOrder && this.selection.isOwn;
  }

  get card(): Card {
    const { lead } = this.selection;
    return lead && this.isInCommand ? cardFor(this.host.view, lead, this.page) : {};
  }

  /** Call it for each new state. An aim ends with those who were to carry it out. */
  review(): void {
    const kind = this.selection.lead?.kind;
    this.selection.review();
    if (!this.host.mayOrder || kind !== this.selection.lead?.kind) this.putAway();
  }

  choose(entities: readonly Entity[], isShifted = false): void {
    this.selection.choose(entities, isShifted);
    this.reselected();
  }

  box(found: readonly Entity[], isShifted: boolean): void {
    this.selection.box(found, isShifted);
    if (found.length > 0) this.reselected();
  }

  /** Call it after changing `selection` directly. */
  reselected(): void {
    this.putAway();
    this.host.cue('select');
  }

  /** Drops the aim, and closes the list of buildings. Returns whether there was either. */
  cancel(): boolean {
    if (!this.aim && this.page === 'orders') return false;
    this.putAway();
    this.host.cue('cancel');
    return true;
  }

  press(slot: Slot, isQueued = false): void {
    const offer = this.card[slot];
    if (offer?.obstacle) this.host.complain(offer.obstacle);
    else if (offer) this.intend(offer.intent, isQueued);
  }

  intend(intent: Intent, isQueued = false): void {
    const { host, orders } = this;
    if (!host.mayOrder || intent.does === 'passive') return;
    this.takeAim(undefined);
    if (intent.does === 'produce') orders.produce(intent.job);
    else if (intent.does === 'cancel') orders.cancelLast();
    else if (intent.does === 'stop' || intent.does === 'hold') orders.give(intent.does, undefined, isQueued);
    else if (intent.does === 'cast' && intent.ability.aim === 'self')
      orders.cast(intent.ability, undefined, isQueued);
    else this.prepare(intent);
  }

  /** The pointer is over this. */
  pointAt({ x, y, entity }: Target): void {
    const { marks } = this.stage;
    const preview = marks.placement ?? marks.aim;
    marks.hover = marks.placement ? NONE : entity;
    if (!preview) return;
    preview.x = x;
    preview.y = y;
  }

  /** A left click while aiming. With Shift, the order waits its turn and the aim stays for another. */
  confirm(target: Target, isQueued: boolean): void {
    if (this.aim && this.carryOut(this.aim, target, isQueued) && !isQueued) this.putAway();
  }

  /** A right click. While aiming, it only cancels. */
  smart(target: Target, isQueued: boolean): void {
    const { orders, selection, aim } = this;
    if (aim) this.cancel();
    if (aim || !this.isInCommand) return;
    this.putAway();
    const isEnemy = orders.isEnemy(target.entity);
    const kinds = selection.squads.map(({ kind }) => kind);
    if (kinds.some(({ tiles, weapon }) => tiles === 0 || (weapon && isEnemy)))
      orders.give('smart', target, isQueued);
    else if (kinds.some(({ trains }) => trains.length > 0)) orders.rally(target);
  }

  /** A finger has one button for everything. Returns false where the tap is to select. */
  tap(target: Target): boolean {
    const { placement } = this.stage.marks;
    if (!this.aim && !this.isOrderOnTap(target)) return false;
    if (!this.aim) this.smart(target, false);
    else if (!placement) this.confirm(target, false);
    // With no pointer to follow, a building's preview takes one tap to move, and another on it to build.
    else if (distanceBetween(placement, target) > placement.kind.radius) this.pointAt(target);
    else this.confirm({ x: placement.x, y: placement.y, entity: NONE }, false);
    return true;
  }

  /** A tap on something of one's own selects it, unless it is a site that the selected can help with. */
  private isOrderOnTap(target: Target): boolean {
    const { selection, orders, host } = this;
    if (!this.isInCommand || selection.lead?.kind.tiles !== 0) return false;
    return !selection.owns(target.entity) || (host.view.has(target.entity, 'site') && orders.isWork(target));
  }

  private prepare(intent: Intent): void {
    const { orders } = this;
    if (intent.does === 'buildings') this.page = 'buildings';
    else if (intent.does === 'back') this.page = 'orders';
    else if (intent.does !== 'formation') this.takeAim(intent);
    else orders.formation = FORMATIONS[(FORMATIONS.indexOf(orders.formation) + 1) % FORMATIONS.length];
    this.host.cue('click');
  }

  private carryOut(aim: Intent, target: Target, isQueued: boolean): boolean {
    const { orders } = this;
    switch (aim.does) {
      case 'build':
        return orders.build(aim.kind, target, isQueued);
      case 'cast':
        return orders.cast(aim.ability, target, isQueued);
      case 'rally':
        return orders.rally(target);
      case 'ping':
        return orders.ping(target);
      default:
        return orders.give(aim.does as Verb, target, isQueued);
    }
  }

  private putAway(): void {
    this.page = 'orders';
    this.takeAim(undefined);
  }

  private takeAim(aim: Intent | undefined): void {
    const { marks, camera } = this.stage;
    const { x, y } = camera;
    this.aim = aim;
    marks.placement = aim?.does === 'build' ? { kind: aim.kind, x, y } : undefined;
    marks.aim = aim?.does === 'cast' ? { ability: aim.ability, x, y } : undefined;
  }
}
