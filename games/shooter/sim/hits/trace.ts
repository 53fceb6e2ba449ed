import { type Entity, math } from 'tickwork/sim';
import {
  MAX_SHOT_METRES,
  WEAPONS,
  type Weapon,
  weaponField,
  type Zone,
  zoneField,
} from '../../data/weapons.ts';
import { levelOf } from '../levels/catalogue.ts';
import { MAX_PLAYERS } from '../limits.ts';
import { areEnemies } from '../match/teams.ts';
import type { World } from '../schema.ts';
import { createPose, createSkeleton, type Pose, placeJoints } from '../skeleton.ts';
import { aimPellet, type Shot, type Vector } from '../weapons/spread.ts';
import { type Wound, wound } from './harm.ts';
import { rayToSkeleton } from './ray.ts';

/** An enemy as the shooter saw it, and what this shot has done to it so far. */
interface Target extends Wound {
  readonly joints: Float64Array;
  pellets: number;
}

/** A ball this high above the feet, and this big, holds every limb. */
const BULK = { height: 0.9, radius: 1.25 } as const;

// tickwork-allow: scratch, written afresh by each shot
const targets: Target[] = Array.from({ length: MAX_PLAYERS }, () => ({
  victim: 0,
  zone: 'limbs',
  damage: 0,
  pellets: 0,
  joints: createSkeleton(),
}));
const seen = createPose();
// tickwork-allow: scratch, written afresh by each shot
const origin: Vector = { x: 0, y: 0, z: 0 };
const direction: Vector = { x: 0, y: 0, z: 0 };
const struck: { zone: Zone } = { zone: 'body' };

/** Judges this tick's shots. Two who fire on one tick can kill each other. */
export function traceShots(world: World): void {
  for (const shooter of world.query('pose')) if (world.deeds.hasFired[shooter]) trace(world, shooter);
}

function damageAt({ damage, range }: Weapon, zone: Zone, metres: number): number {
  const farness = math.clamp((metres - range.nearMetres) / (range.farMetres - range.nearMetres), 0, 1);
  return damage[zone] * math.lerp(1, range.farShare, farness);
}

function trace(world: World, shooter: Entity): void {
  const { deeds } = world;
  const shot: Shot = {
    weapon: weaponField.names[deeds.weapon[shooter]],
    yaw: deeds.yaw[shooter],
    pitch: deeds.pitch[shooter],
    spread: deeds.spread[shooter],
    seed: deeds.seed[shooter],
  };
  origin.x = deeds.x[shooter];
  origin.y = deeds.y[shooter];
  origin.z = deeds.z[shooter];
  const count = rewindEnemies(world, shooter, shot);
  if (count === 0) return;
  for (let pellet = 0; pellet < WEAPONS[shot.weapon].pellets; pellet++) {
    aimPellet(shot, pellet, direction);
    tracePellet(world, WEAPONS[shot.weapon], count);
  }
  for (let at = 0; at < count; at++)
    if (targets[at].pellets > 0) wound(world, shooter, shot.weapon, targets[at]);
}

/** Fills `targets` with the enemies that the shot's cone touches, and counts them. Team-mates stop no bullets. */
function rewindEnemies(world: World, shooter: Entity, shot: Shot): number {
  aimPellet({ ...shot, spread: 0 }, 0, direction);
  const widening = math.tan(shot.spread);
  const seenTick = world.deeds.seenTick[shooter];
  let count = 0;
  for (const victim of world.query('pose')) {
    if (!areEnemies(world, shooter, victim) || !world.pose.isAlive[victim]) continue;
    // A new round or a change of team moves the living, and a shot at where they were must not follow them.
    if (seenTick < world.life.spawnTick[victim]) continue;
    const wasThere = world.rewind(victim, 'pose', seenTick, seen) && seen.isAlive;
    if (!wasThere || !isInCone(seen, widening)) continue;
    const target = targets[count++];
    target.victim = victim;
    target.zone = 'limbs';
    target.damage = 0;
    target.pellets = 0;
    placeJoints(seen, target.joints);
  }
  return count;
}

function isInCone(pose: Pose, widening: number): boolean {
  const x = pose.x - origin.x;
  const y = pose.y + BULK.height - origin.y;
  const z = pose.z - origin.z;
  const along = x * direction.x + y * direction.y + z * direction.z;
  const reach = BULK.radius + (along + BULK.radius) * widening;
  return along > -BULK.radius && x * x + y * y + z * z - along * along < reach * reach;
}

function tracePellet(world: World, weapon: Weapon, count: number): void {
  const { mesh } = levelOf(world);
  const wall = mesh.raycast(
    origin.x,
    origin.y,
    origin.z,
    direction.x,
    direction.y,
    direction.z,
    MAX_SHOT_METRES,
  );
  let metres = Math.min(wall, MAX_SHOT_METRES);
  let target: Target | undefined;
  let zone: Zone = 'limbs';
  for (let at = 0; at < count; at++) {
    const distance = rayToSkeleton(targets[at].joints, origin, direction, struck);
    if (distance >= metres) continue;
    metres = distance;
    target = targets[at];
    zone = struck.zone;
  }
  if (!target) return;
  target.pellets++;
  target.damage += damageAt(weapon, zone, metres);
  if (zoneField.index[zone] < zoneField.index[target.zone]) target.zone = zone;
}
