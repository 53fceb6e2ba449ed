import { sizeForRadius } from 'tickwork/nav';
import { type Entity, math, NONE } from 'tickwork/sim';
import type { Kind } from '../../data/catalogue.ts';
import { MAX_ABILITIES } from '../limits.ts';
import { setBlocked } from '../map/tiles.ts';
import type { Realm, World } from '../schema.ts';
import { surroundingsOf } from '../surroundings.ts';
import { renew } from './stats.ts';

const FACING_SOUTH = math.PI / 2;

/** Gives an entity the components that its kind needs. It may have been another kind before. */
export function become(world: World, entity: Entity, kind: Kind): void {
  const { unit, mover } = world;
  unit.kind[entity] = kind.id;
  if (kind.tiles === 0) {
    world.add(entity, 'mover');
    world.add(entity, 'order');
    mover.radius[entity] = kind.radius;
    mover.flies[entity] = kind.flies ? 1 : 0;
    mover.team[entity] = unit.team[entity];
  }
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

/** Puts a unit on open ground, somewhere within about `spread` of x, y. */
export function spawnNear(
  world: World,
  realm: Realm,
  kind: Kind,
  x: number,
  y: number,
  spread: number,
): Entity {
  const { grid, side } = surroundingsOf(world);
  const scatter = (centre: number): number =>
    math.clamp(centre + world.random.range(-spread, spread), 1, side - 1);
  const [wantedX, wantedY] = [scatter(x), scatter(y)];
  const size = sizeForRadius(kind.radius);
  if (kind.flies || grid.fits(wantedX | 0, wantedY | 0, size))
    return spawnAt(world, realm, kind, wantedX, wantedY);
  const tile = grid.nearestOpen(x | 0, y | 0, size);
  return spawnAt(world, realm, kind, (tile % side) + 0.5, Math.floor(tile / side) + 0.5);
}
