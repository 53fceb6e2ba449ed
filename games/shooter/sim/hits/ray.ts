import { rayToCapsule } from 'tickwork/collide';
import type { Zone } from '../../data/weapons.ts';
import { BONES } from '../skeleton.ts';
import type { Vector } from '../weapons/spread.ts';

/** How far a ray goes to the nearest of a skeleton's capsules, or `Infinity`. That capsule's zone is written to `out`. */
export function rayToSkeleton(
  joints: Float64Array,
  origin: Readonly<Vector>,
  direction: Readonly<Vector>,
  out: { zone: Zone },
): number {
  let nearest = Infinity;
  for (const { from, to, radius, zone } of BONES) {
    const distance = rayToCapsule(
      origin.x,
      origin.y,
      origin.z,
      direction.x,
      direction.y,
      direction.z,
      joints[from],
      joints[from + 1],
      joints[from + 2],
      joints[to],
      joints[to + 1],
      joints[to + 2],
      radius,
    );
    if (distance >= nearest) continue;
    nearest = distance;
    out.zone = zone;
  }
  return nearest;
}
