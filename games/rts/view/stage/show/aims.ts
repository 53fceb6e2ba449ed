// What the pointer is about to do, and the markers of what it has just done.
import { NONE } from 'tickwork/sim';
import { isTileFree, kindOf, snapToTiles, whyNotPlace } from '../../../sim/questions.ts';
import type { View } from '../../../sim/schema.ts';
import { STANCE_COLOURS, WHITE } from '../colours.ts';
import { ELEMENTS } from '../effects/elements.ts';
import type { Marker, MarkerKind } from '../marks.ts';
import type { Stage } from '../stage.ts';
import { ringRadiusFor } from './gauges.ts';
import { addGhost } from './plans.ts';

const ORDER_MS = 550;
const PING_MS = 2400;
const PING_PULSES = 3;
const MAX_RANGES = 6;
const MARKER_COLOURS: Record<MarkerKind, number> = {
  move: STANCE_COLOURS.own,
  attack: STANCE_COLOURS.enemy,
  work: STANCE_COLOURS.neutral,
  ping: STANCE_COLOURS.ally,
};

export function showAims(stage: Stage, view: View, elapsedMs: number): void {
  const { markers } = stage.marks;
  for (let at = markers.length - 1; at >= 0; at--) {
    const marker = markers[at];
    const age = marker.ageMs / (marker.kind === 'ping' ? PING_MS : ORDER_MS);
    marker.ageMs += elapsedMs;
    if (age >= 1) markers.splice(at, 1);
    else showMarker(stage, view, marker, age);
  }
  if (stage.realm === NONE) return;
  showPlacement(stage, view);
  showSpell(stage, view);
}

function showMarker(stage: Stage, view: View, { kind, x, y, target }: Marker, age: number): void {
  const { rings, figures } = stage;
  const colour = MARKER_COLOURS[kind];
  const figure = target === NONE ? -1 : figures.entity.indexOf(target);
  if (kind === 'ping') {
    const pulse = (age * PING_PULSES) % 1;
    rings.add(x, y, 0.3 + pulse * 3, 0.25, colour, 1 - pulse, 0.08);
  } else if (figure >= 0 && figure < figures.count) {
    const radius = ringRadiusFor(figures.radius[figure]) + 0.5 * (1 - age) ** 3;
    rings.add(view.body.x[target], view.body.y[target], radius, 0.16, colour, 1 - age * age);
  } else {
    rings.add(x, y, 0.15 + 0.7 * (1 - age) ** 2, 0.13, colour, 1 - age * age);
    rings.add(x, y, 0.14, 0.28, colour, 1 - age);
  }
}

function showPlacement(stage: Stage, view: View): void {
  const { marks, tiles, rings, realm } = stage;
  if (!marks.placement) return;
  const { kind } = marks.placement;
  const x = snapToTiles(kind, marks.placement.x);
  const y = snapToTiles(kind, marks.placement.y);
  const refusal = whyNotPlace(view, realm, kind, x, y);
  for (let row = y - kind.radius; row < y + kind.radius; row++) {
    for (let column = x - kind.radius; column < x + kind.radius; column++) {
      const isFree = refusal !== 'nearMine' && isTileFree(view, realm, column, row);
      tiles.add(column, row, isFree ? STANCE_COLOURS.own : STANCE_COLOURS.enemy, isFree ? 0.4 : 0.6);
    }
  }
  addGhost(stage, kind, x, y, 0.62, refusal ? 0xff8070 : WHITE);
  if (kind.weapon) rings.add(x, y, kind.weapon.range + kind.radius, 0.08, WHITE, 0.45);
}

function showSpell({ marks, rings }: Stage, view: View): void {
  if (!marks.aim) return;
  const { ability, x, y } = marks.aim;
  const colour = ability.element ? ELEMENTS[ability.element].colour : WHITE;
  const radius = Math.max(ability.radius, 0.5);
  rings.add(x, y, radius, radius * 2, colour, 0.22);
  rings.add(x, y, radius, 0.12, colour, 0.95);
  let ranges = 0;
  for (const it of marks.selection) {
    if (!view.has(it, 'caster') || !kindOf(view, it).abilities.includes(ability.name)) continue;
    if (ranges++ < MAX_RANGES) rings.add(view.body.x[it], view.body.y[it], ability.range, 0.08, WHITE, 0.45);
  }
}
