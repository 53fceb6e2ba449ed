import { type Walker, walkCapsule } from 'tickwork/collide';
import { asSent, type Entity, math } from 'tickwork/sim';
import { ACCELERATIONS, BODY, SPEEDS } from '../../data/soldier.ts';
import { weaponAt } from '../../data/weapons.ts';
import { levelOf } from '../levels/catalogue.ts';
import type { Ladder } from '../levels/level.ts';
import { FULL_TILT, TICK_RATE } from '../limits.ts';
import { Footing, type Input, motionFields, poseFields, type World } from '../schema.ts';
import { heightAt } from '../skeleton.ts';
import { bodiesAround } from './bodies.ts';
import { climb, ladderHeldBy } from './ladders.ts';

/** The way in which the player steers, on the level, with a length of at most 1. */
export interface Wish {
  x: number;
  z: number;
}

const MAX_FALL_SPEED = motionFields.vy.max;
/** Slower than this, as from a stair, a landing is not worth an event. */
const MIN_LANDING_SPEED = 4;
const LEAP_SPEED = 3.5;
/** A quarter of a millimetre. A position in whole grains reaches its owner in 13 bits, not 32. */
const GRAIN_METRES = poseFields.x.step / 128;

// tickwork-allow: scratch, written afresh by each move
const wish: Wish = { x: 0, z: 0 };
// tickwork-allow: scratch, written afresh by each move
const walker: Required<Walker> = {
  x: 0,
  y: 0,
  z: 0,
  vx: 0,
  vy: 0,
  vz: 0,
  isGrounded: false,
  landingSpeed: 0,
};
// tickwork-allow: scratch, written afresh by each move
const shape = {
  radius: BODY.radius,
  height: heightAt(0),
  stepHeight: BODY.stepHeight,
  minFloorNormalY: BODY.minFloorNormalY,
};

export const isSprinting = ({ pose }: World, soldier: Entity, input: Input): boolean =>
  input.sprint && input.forward > 0 && !input.fire && !input.sights && pose.crouch[soldier] === 0;

/** Crouches, runs, jumps, falls or climbs for one tick. */
export function travel(world: World, soldier: Entity, input: Input, sprints: boolean): void {
  const { pose, motion } = world;
  const { mesh, ladders } = levelOf(world);
  crouch(world, soldier, input.crouch);
  readWish(input);
  load(world, soldier);

  const wasClimbing = pose.footing[soldier] === Footing.ladder;
  let ladder = ladderHeldBy(walker, wish, wasClimbing, ladders);
  const jumps = input.jump && !motion.isJumpSpent[soldier] && (walker.isGrounded || wasClimbing);
  motion.isJumpSpent[soldier] = input.jump && (jumps || motion.isJumpSpent[soldier]) ? 1 : 0;
  if (jumps) {
    jump(wasClimbing ? ladder : undefined);
    ladder = undefined;
  }
  if (ladder) climb(walker, wish, ladder);
  else accelerate(topSpeed(world, soldier, sprints));

  shape.height = heightAt(pose.crouch[soldier]);
  walkCapsule(mesh, walker, 1 / TICK_RATE, shape, bodiesAround(world, soldier));
  store(world, soldier, ladder);
  if (walker.landingSpeed >= MIN_LANDING_SPEED) land(world, soldier);
}

/** It rises only as far as there is room. */
function crouch(world: World, soldier: Entity, isWanted: boolean): void {
  const { x, y, z, crouch } = world.pose;
  const next = math.clamp(crouch[soldier] + (isWanted ? 1 : -1) * poseFields.crouch.step, 0, 1);
  const fits =
    next >= crouch[soldier] ||
    levelOf(world).mesh.fitsCapsule(x[soldier], y[soldier], z[soldier], BODY.radius, heightAt(next));
  if (fits) crouch[soldier] = next;
}

function readWish({ forward, right, yaw }: Input): void {
  const tilt = Math.max(Math.sqrt(forward * forward + right * right), FULL_TILT);
  const sin = math.sin(yaw);
  const cos = math.cos(yaw);
  wish.x = (right * cos - forward * sin) / tilt;
  wish.z = (-right * sin - forward * cos) / tilt;
}

function topSpeed({ pose, arms, gear }: World, soldier: Entity, sprints: boolean): number {
  const upright = sprints ? SPEEDS.sprint : math.lerp(SPEEDS.run, SPEEDS.sighted, arms.sights[soldier]);
  return math.lerp(upright, SPEEDS.crouch, pose.crouch[soldier]) * weaponAt(gear.weapon[soldier]).mobility;
}

function jump(from: Ladder | undefined): void {
  walker.isGrounded = false;
  walker.vy = from ? LEAP_SPEED : SPEEDS.jump;
  if (!from) return;
  walker.vx = LEAP_SPEED * math.sin(from.yaw);
  walker.vz = LEAP_SPEED * math.cos(from.yaw);
}

/** The velocity only ever moves towards the wished one, so no way of hopping or strafing beats a sprint. */
function accelerate(speed: number): void {
  walker.vy = Math.max(walker.vy - ACCELERATIONS.gravity / TICK_RATE, -MAX_FALL_SPEED);
  const isCoasting = !walker.isGrounded && wish.x === 0 && wish.z === 0;
  if (isCoasting) return;
  const most = (walker.isGrounded ? ACCELERATIONS.ground : ACCELERATIONS.air) / TICK_RATE;
  const dx = wish.x * speed - walker.vx;
  const dz = wish.z * speed - walker.vz;
  const share = most / Math.max(Math.sqrt(dx * dx + dz * dz), most);
  walker.vx += dx * share;
  walker.vz += dz * share;
}

function load({ pose, motion }: World, soldier: Entity): void {
  walker.x = pose.x[soldier];
  walker.y = pose.y[soldier];
  walker.z = pose.z[soldier];
  walker.vx = motion.vx[soldier];
  walker.vy = motion.vy[soldier];
  walker.vz = motion.vz[soldier];
  walker.isGrounded = pose.footing[soldier] === Footing.ground;
}

function store({ pose, motion }: World, soldier: Entity, ladder: Ladder | undefined): void {
  pose.x[soldier] = Math.round(walker.x / GRAIN_METRES) * GRAIN_METRES;
  pose.y[soldier] = walker.y;
  pose.z[soldier] = Math.round(walker.z / GRAIN_METRES) * GRAIN_METRES;
  motion.vx[soldier] = asSent(motionFields.vx, walker.vx);
  motion.vy[soldier] = asSent(motionFields.vy, walker.vy);
  motion.vz[soldier] = asSent(motionFields.vz, walker.vz);
  pose.footing[soldier] = walker.isGrounded ? Footing.ground : ladder ? Footing.ladder : Footing.air;
  if (ladder) pose.heading[soldier] = asSent(poseFields.heading, ladder.yaw);
}

function land(world: World, soldier: Entity): void {
  world.deeds.landingSpeed[soldier] = walker.landingSpeed;
  world.emit('landed', { soldier, speed: Math.min(Math.round(walker.landingSpeed), 30) });
}
