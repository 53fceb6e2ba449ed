import type { Entity } from 'tickwork/sim';
import { isOnMap, tileAt } from '../map/tiles.ts';
import type { View } from '../schema.ts';
import { kindOf } from '../units/kinds.ts';

export const enemiesOf = (team: number): number => ~(1 << team);

export function isVisible(view: View, team: number, x: number, y: number): boolean {
  const { side } = view.map;
  return isOnMap(side, x, y) && (view.visible.cells[tileAt(side, x, y)] & (1 << team)) !== 0;
}

/** The teams that see the middle or a corner of a square of tiles, as bits. */
export function witnessesOf(visible: Uint8Array, side: number, x: number, y: number, tiles: number): number {
  const middle = visible[tileAt(side, x, y)];
  if (tiles === 0) return middle;
  const first = tileAt(side, x - tiles / 2, y - tiles / 2);
  const across = tiles - 1;
  const down = across * side;
  return (
    middle | visible[first] | visible[first + across] | visible[first + down] | visible[first + across + down]
  );
}

/** Whether a team sees a unit or a building at this moment. It always sees its own. */
export function isInSight(view: View, side: number, team: number, unit: Entity): boolean {
  const { body, visible } = view;
  const witnesses = witnessesOf(visible.cells, side, body.x[unit], body.y[unit], kindOf(view, unit).tiles);
  return (witnesses & (1 << team)) !== 0 || view.unit.team[unit] === team;
}
