// Ways to reach something at once, wherever it is: groups, idle workers, the army, the hero, halls and alerts.
import type { Entity } from 'tickwork/sim';
import { isAlive, kindOf } from '../../sim/questions.ts';
import { Order } from '../../sim/schema.ts';
import type { Point } from '../stage/renderer.ts';
import type { Commander } from './commander.ts';
import type { Host } from './orders.ts';
import { isTroop } from './selection.ts';
import { lookAt } from './steering.ts';
import { distanceBetween } from './touch.ts';

const DOUBLE_PRESS_MS = 450;
const KEPT_ALERTS = 6;

export class Shortcuts {
  private readonly host: Host;
  private readonly commander: Commander;
  private lastPress = { name: '', atMs: 0 };
  /** The newest is first, until the player goes through them. */
  private alerts: Point[] = [];

  constructor(commander: Commander) {
    this.host = commander.host;
    this.commander = commander;
  }

  get idleWorkers(): Entity[] {
    const { view } = this.host;
    return this.own(view.query('worker'), (it) => view.order.kind[it] === Order.idle);
  }

  get army(): Entity[] {
    const { view } = this.host;
    return this.own(view.query('mover', '!worker'), (it) => isTroop(kindOf(view, it)));
  }

  /** None or one. */
  get heroes(): Entity[] {
    const { view } = this.host;
    return this.own(view.query('caster'), (it) => kindOf(view, it).role === 'hero' && isAlive(view, it));
  }

  get halls(): Entity[] {
    const { view } = this.host;
    return this.own(view.query('building'), (it) => kindOf(view, it).role === 'hall');
  }

  /** With Shift, it sets the group instead. */
  group(group: string, isShifted: boolean): void {
    const { selection } = this.commander;
    if (isShifted) {
      selection.assign(group);
      this.host.cue('click');
    } else {
      this.recall(group, selection.groups.get(group) ?? []);
    }
  }

  selectArmy(): void {
    this.recall('army', this.army, 'You have no soldiers.');
  }

  selectHero(): void {
    this.recall('hero', this.heroes, 'You have no hero.');
  }

  /** With Shift, all of them. */
  nextIdleWorker(isShifted: boolean): void {
    const { idleWorkers } = this;
    if (isShifted) this.recall('idle', idleWorkers, 'No worker is idle.');
    else this.visitNext(idleWorkers, 'No worker is idle.');
  }

  nextHall(): void {
    this.visitNext(this.halls, 'You have no hall.');
  }

  noteAlert(at: Point): void {
    this.alerts = [at, ...this.alerts.slice(0, KEPT_ALERTS - 1)];
  }

  /** Each press goes one further back. */
  nextAlert(): void {
    const alert = this.alerts.shift();
    if (!alert) return;
    this.alerts.push(alert);
    lookAt(this.commander.stage, alert);
  }

  /** Goes to the one nearest their middle, since the middle of a scattered group may be empty. */
  lookAtGroup(entities: readonly Entity[]): void {
    const { x, y } = this.host.view.body;
    const places = entities.map((it) => ({ x: x[it], y: y[it] }));
    if (places.length === 0) return;
    const mean = (axis: 'x' | 'y'): number => places.reduce((sum, it) => sum + it[axis], 0) / places.length;
    const middle = { x: mean('x'), y: mean('y') };
    const nearest = places.reduce((best, it) =>
      distanceBetween(it, middle) < distanceBetween(best, middle) ? it : best,
    );
    lookAt(this.commander.stage, nearest);
  }

  /** Selects them, and goes there on a second press. */
  private recall(name: string, entities: readonly Entity[], complaint?: string): void {
    const atMs = this.host.clock.now();
    const isSecond = this.lastPress.name === name && atMs - this.lastPress.atMs < DOUBLE_PRESS_MS;
    this.lastPress = { name, atMs };
    if (entities.length > 0) this.commander.choose(entities);
    else if (complaint) this.host.complain(complaint);
    if (isSecond) this.lookAtGroup(entities);
  }

  private visitNext(entities: Entity[], complaint: string): void {
    if (entities.length === 0) {
      this.host.complain(complaint);
      return;
    }
    const [selected] = this.commander.selection.entities;
    const next = entities[(entities.indexOf(selected) + 1) % entities.length];
    this.commander.choose([next]);
    this.lookAtGroup([next]);
  }

  private own(entities: readonly Entity[], isWanted: (entity: Entity) => boolean): Entity[] {
    const { realm } = this.host.view.unit;
    const found: Entity[] = [];
    // The HUD asks on every tick, and `filter` would take room for the units of all the realms.
    for (const it of entities) if (realm[it] === this.commander.stage.realm && isWanted(it)) found.push(it);
    return found;
  }
}
