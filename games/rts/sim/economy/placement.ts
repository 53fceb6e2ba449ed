import type { Entity } from 'tickwork/sim';
import type { Kind } from '../../data/catalogue.ts';
import { isBuildable } from '../map/terrain.ts';
import { isOnMap, tileAt } from '../map/tiles.ts';
import type { Realm, Refusal, View } from '../schema.ts';
import { kindOf } from '../units/kinds.ts';
import { distanceTo, distanceToSquare, gapToSquare } from '../units/reach.ts';

/** From centre to centre. Any nearer, and workers would hardly have to walk. */
const HALL_TO_MINE_TILES = 6.5;

/** The nearest centre, along one axis, at which a building lies squarely on the tiles. */
export const snapToTiles = ({ tiles }: Kind, coordinate: number): number =>
  Math.round(coordinate - tiles / 2) + tiles / 2;

function whyNotOnTile(view: View, side: number, team: number, x: number, y: number): Refusal | undefined {
  if (!isOnMap(side, x, y)) return 'blocked';
  const tile = tileAt(side, x, y);
  if ((view.explored.cells[tile] & (1 << team)) === 0) return 'unexplored';
  if (!isBuildable(view.ground.cells[tile])) return 'blocked';
  if (view.blocked.cells[tile] === 0) return undefined;
  const isUnseen = (view.visible.cells[tile] & (1 << team)) === 0 && view.trees.cells[tile] === 0;
  return isUnseen && hasUnknownBuilding(view, team, x, y) ? undefined : 'blocked';
}

/** A refusal there would give away what the fog hides. */
function hasUnknownBuilding(view: View, team: number, x: number, y: number): boolean {
  const covers = (it: Entity): boolean =>
    distanceToSquare(
      (x | 0) + 0.5 - view.body.x[it],
      (y | 0) + 0.5 - view.body.y[it],
      kindOf(view, it).tiles,
    ) === 0;
  return view
    .query('building')
    .some((it) => covers(it) && (view.building.get(it).seenBy & (1 << team)) === 0);
}

/** The units on foot that overlap the place for a building. */
export const standingOn = (view: View, { tiles }: Kind, x: number, y: number): Entity[] =>
  view.query('mover').filter((it) => !view.mover.flies[it] && gapToSquare(view, it, x, y, tiles) < 0);

/** What a builder finds when it gets there: a building that nobody knew of, or enemies who will not make way. */
export function isOccupied(view: View, realm: Realm, kind: Kind, x: number, y: number): boolean {
  const overlaps = (it: Entity): boolean => {
    const apart = Math.max(Math.abs(view.body.x[it] - x), Math.abs(view.body.y[it] - y));
    return apart < (kind.tiles + kindOf(view, it).tiles) / 2;
  };
  const isEnemy = (it: Entity): boolean => view.unit.team[it] !== view.realm.get(realm).team;
  return view.query('building').some(overlaps) || standingOn(view, kind, x, y).some(isEnemy);
}

export function isTileFree(view: View, realm: Realm, x: number, y: number): boolean {
  return !whyNotOnTile(view, view.map.side, view.realm.get(realm).team, x, y);
}

/** As far as the realm knows. `x` and `y` are a centre from `snapToTiles`. */
export function whyNotPlace(view: View, realm: Realm, kind: Kind, x: number, y: number): Refusal | undefined {
  const { side } = view.map;
  const { team } = view.realm.get(realm);
  const half = kind.tiles / 2;
  for (let row = y - half; row < y + half; row++) {
    for (let column = x - half; column < x + half; column++) {
      const reason = whyNotOnTile(view, side, team, column, row);
      if (reason) return reason;
    }
  }
  const isByMine = (): boolean =>
    view.query('mine').some((mine) => distanceTo(view, mine, x, y) < HALL_TO_MINE_TILES);
  return kind.role === 'hall' && isByMine() ? 'nearMine' : undefined;
}
