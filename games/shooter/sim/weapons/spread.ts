import { type Entity, math } from 'tickwork/sim';
import { SPEEDS } from '../../data/soldier.ts';
import { WEAPONS, type WeaponName, weaponAt } from '../../data/weapons.ts';
import { Footing, type View } from '../schema.ts';

export const DEGREE = math.PI / 180;
/** Multiples of this fall evenly between whole numbers, however many are taken. */
const GOLDEN = (Math.sqrt(5) - 1) / 2;
/** What is left of the spread from moving and firing, through the sights. */
const SIGHTED_SHARE = 0.5;

export interface Vector {
  x: number;
  y: number;
  z: number;
}

/** As a `shot` event has it. */
export interface Shot {
  readonly weapon: WeaponName;
  readonly yaw: number;
  readonly pitch: number;
  readonly spread: number;
  readonly seed: number;
}

/** Half the angle, in radians, of the cone in which the next shot will fall. A client knows it only for its own soldier. */
export function spreadOf({ gear, arms, motion, pose }: View, soldier: Entity): number {
  const { hip, sighted, moving } = weaponAt(gear.weapon[soldier]).spreadDegrees;
  const sights = arms.sights[soldier];
  const speed = math.hypot(motion.vx[soldier], motion.vz[soldier]);
  const unrest = speed / SPEEDS.run + (pose.footing[soldier] === Footing.ground ? 0 : 2);
  const opened = (moving * unrest + arms.bloom[soldier]) * math.lerp(1, SIGHTED_SHARE, sights);
  return (math.lerp(hip, sighted, sights) + opened) * DEGREE;
}

/**
 * Writes one pellet's unit direction. Each pellet has a ring of the cone to itself, all of one area, so a lone bullet
 * falls evenly over the whole cone and a shotgun's pattern never clumps.
 */
export function aimPellet({ weapon, yaw, pitch, spread, seed }: Shot, pellet: number, out: Vector): Vector {
  const inRing = ((seed + 1 + 7 * pellet) * GOLDEN) % 1;
  const radius = math.tan(spread) * Math.sqrt((pellet + inRing) / WEAPONS[weapon].pellets);
  const around = math.TAU * (seed / 256 + pellet * GOLDEN);
  const right = radius * math.cos(around);
  const up = radius * math.sin(around);
  const ahead = math.cos(pitch) - up * math.sin(pitch);
  const length = Math.sqrt(1 + radius * radius);
  out.x = (right * math.cos(yaw) - ahead * math.sin(yaw)) / length;
  out.y = (math.sin(pitch) + up * math.cos(pitch)) / length;
  out.z = (-right * math.sin(yaw) - ahead * math.cos(yaw)) / length;
  return out;
}
