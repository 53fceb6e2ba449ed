// What the player has ordered: routes, rally points, and buildings that are not yet begun.
import { type Entity, NONE } from 'tickwork/sim';
import { KINDS, type Kind } from '../../../data/catalogue.ts';
import { kindOf } from '../../../sim/questions.ts';
import { Order, type View } from '../../../sim/schema.ts';
import { REALM_COLOURS } from '../../art/colours.ts';
import { modelOf } from '../../art/index.ts';
import { STANCE_COLOURS, WHITE } from '../colours.ts';
import { Form } from '../figures.ts';
import type { Place } from '../primitives.ts';
import type { Stage } from '../stage.ts';
import { ringRadiusFor } from './gauges.ts';

/** More routes than this would be a tangle, and a group's are all alike. */
const MAX_ROUTES = 12;
const POLE_HEIGHT = 1.3;
const PENNANT_STRIPS = 6;

const from: Place = { x: 0.5, y: 0.5, height: 0.5 };
const to: Place = { x: 0.5, y: 0.5, height: 0.5 };

export function showPlans(stage: Stage, view: View): void {
  if (stage.realm === NONE) return;
  const { selection } = stage.marks;
  let routes = 0;
  for (let at = 0; at < selection.length && routes < MAX_ROUTES; at++) {
    const it = selection[at];
    if (view.unit.realm[it] === stage.realm && (showRoute(stage, view, it) || showRally(stage, view, it)))
      routes++;
  }
  for (const it of view.query('worker')) if (view.unit.realm[it] === stage.realm) showSites(stage, view, it);
}

export function addGhost(
  stage: Stage,
  kind: Kind,
  x: number,
  y: number,
  opacity: number,
  tint = WHITE,
): void {
  const { figures, land } = stage;
  const figure = figures.add(Form.ghost, modelOf(kind), x, y, land.surfaceAt(x, y));
  figures.colour[figure] = REALM_COLOURS[stage.realm];
  figures.opacity[figure] = opacity;
  figures.tint[figure] = tint;
}

function showSites(stage: Stage, view: View, worker: Entity): void {
  const { order } = view;
  if (order.kind[worker] === Order.build)
    addSite(stage, order.what[worker], order.x[worker], order.y[worker]);
  if (!view.has(worker, 'queued')) return;
  const { kinds, whats, xs, ys } = view.queued.get(worker);
  for (let at = 0; at < kinds.length; at++) {
    if (kinds.get(at) === 'build') addSite(stage, whats.get(at), xs.get(at), ys.get(at));
  }
}

function addSite(stage: Stage, kindId: number, x: number, y: number): void {
  if (stage.camera.isNear(x, y)) addGhost(stage, KINDS.all[kindId], x, y, 0.4);
}

/** A single order needs no line: its marker has said where. */
function showRoute(stage: Stage, view: View, it: Entity): boolean {
  const { body, order } = view;
  const hasQueue = view.has(it, 'queued');
  if (!hasQueue && order.kind[it] !== Order.patrol) return false;
  put(stage, to, body.x[it], body.y[it]);
  addLeg(stage, view, order.x[it], order.y[it], order.target.get(it), colourOfOrder(order.kind[it]));
  if (!hasQueue) {
    addLeg(stage, view, order.fromX[it], order.fromY[it], NONE, colourOfOrder(Order.patrol));
    return true;
  }
  const { kinds, xs, ys, targets } = view.queued.get(it);
  for (let at = 0; at < kinds.length; at++) {
    addLeg(stage, view, xs.get(at), ys.get(at), targets.get(at), colourOfOrder(Order[kinds.get(at)]));
  }
  return true;
}

function showRally(stage: Stage, view: View, it: Entity): boolean {
  if (!view.has(it, 'building') || !view.building.get(it).hasRally) return false;
  const { rallyX, rallyY, rallyTarget } = view.building.get(it);
  const bearing = Math.atan2(rallyY - view.body.y[it], rallyX - view.body.x[it]);
  const wall = ringRadiusFor(kindOf(view, it).radius);
  put(stage, to, view.body.x[it] + Math.cos(bearing) * wall, view.body.y[it] + Math.sin(bearing) * wall);
  addLeg(stage, view, rallyX, rallyY, rallyTarget, WHITE);
  addFlag(stage, to.x, to.y, to.height);
  return true;
}

/** Goes on from where the last leg ended. It follows a target only while that can be seen. */
function addLeg(stage: Stage, view: View, x: number, y: number, target: Entity, colour: number): void {
  put(stage, from, to.x, to.y);
  if (stage.knows(view, target)) put(stage, to, view.body.x[target], view.body.y[target]);
  else put(stage, to, x, y);
  stage.lines.add(from, to, 0.05, colour, 0.55);
  stage.rings.add(to.x, to.y, 0.22, 0.1, colour, 0.9);
}

/** A pole, and a pennant of strips that narrow to its tip. */
function addFlag({ lines, realm, timeMs, isCalm }: Stage, x: number, y: number, ground: number): void {
  from.y = to.y = y;
  for (let strip = 0; strip < PENNANT_STRIPS; strip++) {
    const along = strip / PENNANT_STRIPS;
    from.x = x + along * 0.7;
    to.x = from.x + 0.7 / PENNANT_STRIPS;
    from.height = to.height =
      ground + POLE_HEIGHT * 0.78 + (isCalm ? 0 : 0.1 * along * Math.sin(timeMs / 170 - strip));
    lines.add(from, to, 0.38 * (1 - along), REALM_COLOURS[realm], 1);
  }
  from.x = to.x = x;
  from.height = ground;
  to.height = ground + POLE_HEIGHT;
  lines.add(from, to, 0.07, 0x4a3420, 1);
}

function put({ land }: Stage, place: Place, x: number, y: number): void {
  place.x = x;
  place.y = y;
  place.height = land.surfaceAt(x, y);
}

function colourOfOrder(order: number): number {
  if (order === Order.move || order === Order.follow) return STANCE_COLOURS.own;
  if (order === Order.patrol || order === Order.cast) return STANCE_COLOURS.ally;
  return order === Order.attack || order === Order.attackMove ? STANCE_COLOURS.enemy : STANCE_COLOURS.neutral;
}
