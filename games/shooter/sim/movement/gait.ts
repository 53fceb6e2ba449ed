import { asSent, type Entity, math } from 'tickwork/sim';
import { SPEEDS } from '../../data/soldier.ts';
import { MAX_PITCH, TICK_RATE } from '../limits.ts';
import { Footing, type Input, poseFields, type World } from '../schema.ts';

/** The legs' cycles a second: this many at the slowest walk, and more with speed. */
const CADENCE = { least: 0.8, perSpeed: 0.17 } as const;
/** A step is heard if it was any faster on average, so that braking just as a foot lands does not hide it. */
const QUIET_SPEED = SPEEDS.sighted + 0.3;

/** Sets the parts of the pose that only the skeleton reads: the aim and the legs. */
export function turnBody(world: World, soldier: Entity, input: Input): void {
  const { pose, arms, motion, deeds } = world;
  const pitch = math.clamp(input.pitch + arms.recoilPitch[soldier], -MAX_PITCH, MAX_PITCH);
  pose.yaw[soldier] = asSent(poseFields.yaw, input.yaw + arms.recoilYaw[soldier]);
  pose.pitch[soldier] = asSent(poseFields.pitch, pitch);

  const footing = pose.footing[soldier];
  if (footing === Footing.air) return;
  const vx = motion.vx[soldier];
  const vz = motion.vz[soldier];
  const speed = footing === Footing.ladder ? Math.abs(motion.vy[soldier]) : Math.sqrt(vx * vx + vz * vz);
  pose.pace[soldier] = asSent(poseFields.pace, Math.min(speed / SPEEDS.sprint, 1));
  deeds.haste[soldier] = Math.max(deeds.haste[soldier] + speed - QUIET_SPEED, 0);
  if (pose.pace[soldier] === 0) return;
  if (footing === Footing.ground) pose.heading[soldier] = asSent(poseFields.heading, math.atan2(-vx, -vz));
  stride(world, soldier, speed);
}

function stride({ pose, deeds }: World, soldier: Entity, speed: number): void {
  const before = pose.stride[soldier];
  const turn = (math.TAU * (CADENCE.least + CADENCE.perSpeed * speed)) / TICK_RATE;
  pose.stride[soldier] = asSent(poseFields.stride, before + turn);
  if (isLeftDown(before) === isLeftDown(pose.stride[soldier])) return;
  if (deeds.haste[soldier] > 0) deeds.hasStepped[soldier] = 1;
  deeds.haste[soldier] = 0;
}

const isLeftDown = (phase: number): boolean => Math.abs(phase) < math.PI / 2;
