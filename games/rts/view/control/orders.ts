// Sends commands for the selection, and answers each at once with a marker and a sound.
import { type Entity, math, NONE } from 'tickwork/sim';
import type { Entry, Kind } from '../../data/catalogue.ts';
import type { Ability } from '../../data/types.ts';
import {
  canRepair,
  hasTree,
  isValidTarget,
  type Job,
  kindOf,
  snapToTiles,
  whyNotPlace,
} from '../../sim/questions.ts';
import type { Formation, Refusal, Verb, View } from '../../sim/schema.ts';
import type { GameRoom } from '../shell/match.ts';
import type { Cue } from '../sound/index.ts';
import type { MarkerKind } from '../stage/marks.ts';
import type { Point } from '../stage/renderer.ts';
import type { Stage } from '../stage/stage.ts';
import type { Target } from './picking.ts';
import { sentenceFor } from './refusals.ts';
import type { Selection } from './selection.ts';

/** What the controls need of the page. */
export interface Host {
  readonly view: View;
  /** False for a spectator, the defeated, a replay and a finished match. */
  readonly mayOrder: boolean;
  readonly clock: { now(): number };
  send: GameRoom['send'];
  cue(name: Cue): void;
  /** Tells the player why not. */
  complain(sentence: string): void;
}

const ground = ({ x, y }: Point): Target => ({ x, y, entity: NONE });

/** Those methods that can be refused return whether the command went. */
export class Orders {
  formation: Formation = 'flock';
  private readonly host: Host;
  private readonly stage: Stage;
  private readonly selection: Selection;

  constructor(host: Host, stage: Stage, selection: Selection) {
    this.host = host;
    this.stage = stage;
    this.selection = selection;
  }

  /** Without a target, as for `stop`, it is meant where they stand. */
  give(verb: Verb, pointed: Target | undefined, isQueued: boolean): boolean {
    const { host, formation, selection } = this;
    const target = this.resolve(pointed);
    const { x, y, entity } = target;
    const isWork = verb !== 'move' && verb !== 'patrol' && this.isWork(target);
    if ((verb === 'gather' || verb === 'repair') && !isWork) return this.refuse('target');
    host.send('order', { units: [...selection.entities], verb, x, y, target: entity, formation, isQueued });
    if (!pointed) host.cue('click');
    else if (this.isEnemy(entity) && (verb === 'smart' || verb === 'attack')) this.answer('attack', target);
    else if (verb === 'attack') this.answer('attack', ground(target));
    else this.answer(isWork ? 'work' : 'move', target);
    return true;
  }

  build(kind: Kind, at: Point, isQueued: boolean): boolean {
    const [x, y] = [snapToTiles(kind, at.x), snapToTiles(kind, at.y)];
    const refusal = whyNotPlace(this.host.view, this.stage.realm, kind, x, y);
    if (refusal) return this.refuse(refusal);
    this.host.send('build', { units: this.leaders, kind: kind.name, x, y, isQueued });
    this.answer('work', ground({ x, y }), 'build');
    return true;
  }

  cast(ability: Entry<Ability>, pointed: Target | undefined, isQueued: boolean): boolean {
    const { host, stage } = this;
    const { x, y, entity } = this.resolve(pointed);
    const target = ability.aim === 'unit' ? entity : NONE;
    if (ability.aim === 'unit' && !isValidTarget(host.view, stage.team, ability, target))
      return this.refuse('target');
    host.send('cast', { units: this.leaders, ability: ability.name, x, y, target, isQueued });
    this.answer(ability.affects === 'enemies' ? 'attack' : 'move', { x, y, entity: target }, 'cast');
    return true;
  }

  produce(job: Job): void {
    this.host.send('produce', { units: this.leaders, job: job.name });
    this.host.cue('produce');
  }

  cancelJob(building: Entity, slot: number): void {
    this.host.send('cancel', { building, slot });
    this.host.cue('cancel');
  }

  /** Gives up an unfinished building, or else the last job of the longest queue. */
  cancelLast(): void {
    const { view } = this.host;
    const jobsOf = (it: Entity): number => view.building.get(it).jobs.length;
    const site = this.leaders.find((it) => view.has(it, 'site'));
    const building = site ?? this.leaders.reduce((most, it) => (jobsOf(it) > jobsOf(most) ? it : most));
    this.cancelJob(building, Math.max(jobsOf(building) - 1, 0));
  }

  rally(pointed: Target): boolean {
    const target = this.resolve(pointed);
    this.host.send('rally', {
      units: [...this.selection.entities],
      x: target.x,
      y: target.y,
      target: target.entity,
    });
    this.answer('move', target);
    return true;
  }

  ping(at: Point): boolean {
    if (!this.host.mayOrder) return false;
    const { x, y } = this.resolve(ground(at));
    this.host.send('ping', { x, y });
    this.answer('ping', ground({ x, y }));
    return true;
  }

  refuse(refusal: Refusal): false {
    this.host.complain(sentenceFor(this.host.view, this.stage.realm, refusal));
    return false;
  }

  isEnemy(entity: Entity): boolean {
    const { view } = this.host;
    return entity !== NONE && view.has(entity, 'unit') && view.unit.team[entity] !== this.stage.team;
  }

  /** Whether a selected worker would gather or repair there. */
  isWork({ x, y, entity }: Target): boolean {
    const { view } = this.host;
    const worker = this.selection.entities.find((it) => kindOf(view, it).role === 'worker');
    if (worker === undefined) return false;
    return entity === NONE
      ? hasTree(view, x, y)
      : view.has(entity, 'mine') || canRepair(view, worker, entity);
  }

  private get leaders(): Entity[] {
    return this.selection.lead?.units ?? [];
  }

  private answer(marker: MarkerKind, { x, y, entity }: Target, cue: Cue = marker): void {
    this.stage.marks.flash(marker, x, y, entity);
    this.host.cue(cue);
  }

  /** The pointer may be beyond the map, where a command cannot point. */
  private resolve(pointed: Target | undefined): Target {
    const { body, map } = this.host.view;
    if (!pointed) return ground({ x: body.x[this.leaders[0]], y: body.y[this.leaders[0]] });
    return {
      x: math.clamp(pointed.x, 0, map.side),
      y: math.clamp(pointed.y, 0, map.side),
      entity: pointed.entity,
    };
  }
}
