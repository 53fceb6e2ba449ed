import { type Entity, math } from 'tickwork/sim';
import { bearingOf } from '../hits/harm.ts';
import { levelOf } from '../levels/catalogue.ts';
import { FULL_TILT } from '../limits.ts';
import { areEnemies } from '../match/teams.ts';
import type { Input, World } from '../schema.ts';

/** Wanders, turns from walls, and fires at the first enemy in sight. */
export function think(world: World, soldier: Entity): Partial<Input> {
  const { pose, mind, random } = world;
  if (world.options.bots === 'standing') return { yaw: world.life.spawnYaw[soldier] };
  const { mesh } = levelOf(world);
  const [x, y, z] = [pose.x[soldier], pose.y[soldier] + 1.2, pose.z[soldier]];
  for (const other of world.query('pose')) {
    if (!areEnemies(world, soldier, other) || !pose.isAlive[other]) continue;
    if (!mesh.isClear(x, y, z, pose.x[other], pose.y[other] + 1.2, pose.z[other])) continue;
    const yaw = bearingOf(world, soldier, other) + random.range(-0.05, 0.05);
    return { yaw, pitch: -0.04, fire: true, right: world.tick % 90 < 45 ? FULL_TILT : -FULL_TILT };
  }
  const yaw = mind.yaw[soldier];
  if (mesh.raycast(x, y - 0.6, z, -math.sin(yaw), 0, -math.cos(yaw), 1.5) < 1.5 || random.chance(0.005))
    mind.yaw[soldier] = random.range(-math.PI, math.PI);
  return { yaw, forward: FULL_TILT };
}
