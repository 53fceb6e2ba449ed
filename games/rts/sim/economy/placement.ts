import type { Kind } from '../../data/catalogue.ts';
import { isBuildable } from '../map/terrain.ts';
import { isOnMap, tileAt } from '../map/tiles.ts';
import type { Realm, Refusal, View } from '../schema.ts';
import { distanceTo } from '../units/reach.ts';

/** From centre to centre. Any nearer, and workers would hardly have to walk. */
const HALL_TO_MINE_TILES = 6.5;

/** The nearest centre, along one axis, at which a building lies squarely on the tiles. */
export const snapToTiles = ({ tiles }: Kind, coordinate: number): number =>
  Math.round(coordinate - tiles / 2) + tiles / 2;

function whyNotOnTile(view: View, side: number, team: number, x: number, y: number): Refusal | undefined {
  if (!isOnMap(side, x, y)) return 'blocked';
  const tile = tileAt(side, x, y);
  if ((view.explored.cells[tile] & (1 << team)) === 0) return 'unexplored';
  return view.blocked.cells[tile] || !isBuildable(view.ground.cells[tile]) ? 'blocked' : undefined;
}

export function isTileFree(view: View, realm: Realm, x: number, y: number): boolean {
  return !whyNotOnTile(view, view.map.side, view.realm.get(realm).team, x, y);
}

/** `x` and `y` are a centre from `snapToTiles`. */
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
