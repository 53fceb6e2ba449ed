import { type Entity, math, NONE } from 'tickwork/sim';
import type { Kind } from '../../data/catalogue.ts';
import { MAX_ABILITIES } from '../limits.ts';
import { isConnected, openPlaceNear } from '../map/footing.ts';
import { setBlocked } from '../map/tiles.ts';
import type { Realm, World } from '../schema.ts';
import { renew } from './stats.ts';

const FACING_SOUTH = math.PI / 2;

/** Gives an entity the components that its kind needs. It may have been another kind before. */
export function become(world: World, entity: Entity, kind: Kind): void {
  const { unit, mover } = world;
  unit.kind[entity] = kind.id;
  if (kind.tiles === 0) {
    world.add(entity, 'mover');
    mover.radius[entity] = kind.radius;
    mover.flies[entity] = kind.flies ? 1 : 0;
    mover.team[entity] = unit.team[entity];
  }
  if (kind.tiles === 0 || kind.weapon) world.add(entity, 'order');
  if (kind.weapon) world.add(entity, 'fighter');
  if (kind.role === 'worker') world.add(entity, 'worker');
  if (kind.role === 'hero') world.realm.get(unit.realm[entity]).hero = entity;
  if (kind.mana > 0) {
    world.add(entity, 'caster', { mana: kind.mana >> 1, readyTicks: Array(MAX_ABILITIES).fill(0) });
  }
  renew(world, entity);
}

/** Puts a unit or a finished building exactly at x, y. Returns `NONE` when the world is full. */
export function spawnAt(world: World, realm: Realm, kind: Kind, x: number, y: number): Entity {
  const { team } = world.realm.get(realm);
  const entity = world.spawn({
    body: { x, y, facing: kind.tiles > 0 ? 0 : FACING_SOUTH },
    unit: { realm, team },
    stats: {},
    buffed: {},
    building: kind.tiles > 0 ? { seenBy: 1 << team } : undefined,
  });
  if (entity === NONE) return NONE;
  become(world, entity, kind);
  if (kind.tiles > 0) setBlocked(world, x, y, kind.tiles, true);
  return entity;
}

/** Puts a unit on open ground, within about `spread` of x, y and on the same side of any wall. */
export function spawnNear(
  world: World,
  realm: Realm,
  kind: Kind,
  x: number,
  y: number,
  spread: number,
): Entity {
  const scatter = (centre: number): number =>
    math.clamp(centre + world.random.range(-spread, spread), 1, world.map.side - 1);
  const wanted = { x: scatter(x), y: scatter(y) };
  const isFit = kind.flies || isConnected(world, kind.radius, { x, y }, wanted.x, wanted.y);
  const place = isFit ? wanted : openPlaceNear(world, kind.radius, x, y);
  return spawnAt(world, realm, kind, place.x, place.y);
}

export const hasRoomFor = (world: World, count: number): boolean =>
  world.query().length + count <= world.unit.health.length;
