import { TriangleMesh } from 'tickwork/collide';
import type { BakedLevel, Bounds, Spawn } from 'tickwork/maps';
import { math } from 'tickwork/sim';
import { MATERIALS, type Solid, SURFACES, type Surface } from './solids.ts';

/**
 * A soldier whose body touches this box can climb, until its feet are at the top. Make it about 0.3 m deep, against
 * a wall, and end it level with the floor above. `yaw` faces the rungs: walking that way climbs, and away descends.
 */
export interface Ladder extends Bounds {
  readonly yaw: number;
}

/** A named part of a level, by where a soldier's feet are. Several boxes may share a name. */
export interface Lane extends Bounds {
  readonly name: string;
}

/** A level as code describes it. */
export interface Plan {
  readonly solids: readonly Solid[];
  /** A spawn's team is 0, 1 or -1. A team keeps to its own if it has any, and free-for-all uses all of them. */
  readonly spawns: readonly Spawn[];
  readonly ladders: readonly Ladder[];
  readonly lanes: readonly Lane[];
}

/** What the rules, the bots and the view know of a level. A baked one has a model in place of solids, and no lanes. */
export interface Level extends Plan {
  /** The solids' triangles, in their order. */
  readonly mesh: TriangleMesh;
  /** Whoever falls below this dies. */
  readonly killY: number;
  readonly modelUrl?: string;
  /** For the `triangle` of a raycast. */
  surfaceOf(triangle: number): Surface;
}

const KILL_DEPTH_METRES = 8;

export function buildLevel(plan: Plan): Level {
  const mesh = new TriangleMesh(Float32Array.from(plan.solids.flatMap(({ triangles }) => triangles)));
  const surfaces = Uint8Array.from(
    plan.solids.flatMap(({ material, triangles }) =>
      Array(triangles.length / 9).fill(SURFACES.indexOf(MATERIALS[material])),
    ),
  );
  return {
    ...plan,
    mesh,
    killY: mesh.min[1] - KILL_DEPTH_METRES,
    surfaceOf: (triangle) => SURFACES[surfaces[triangle]],
  };
}

export function adoptLevel({ mesh, spawns, ladders, modelUrl }: BakedLevel): Level {
  return {
    mesh,
    spawns,
    modelUrl,
    solids: [],
    lanes: [],
    ladders: ladders.map((bounds) => ({ ...bounds, yaw: yawToLanding(mesh, bounds) })),
    killY: mesh.min[1] - KILL_DEPTH_METRES,
    surfaceOf: () => 'concrete',
  };
}

/** A file does not say which way a ladder faces. It is the side that has a floor nearest to its top. */
function yawToLanding(mesh: TriangleMesh, { min, max }: Bounds): number {
  const sides = [0, 1, 2, -1].map((quarters) => {
    const yaw = (quarters * math.PI) / 2;
    const x = (min[0] + max[0]) / 2 - math.sin(yaw) * ((max[0] - min[0]) / 2 + 0.5);
    const z = (min[2] + max[2]) / 2 - math.cos(yaw) * ((max[2] - min[2]) / 2 + 0.5);
    const depth = quarters % 2 === 0 ? max[2] - min[2] : max[0] - min[0];
    // Against a long wall several sides may have such a floor, and a ladder is climbed by its broad side.
    return { yaw, cost: Math.min(mesh.raycast(x, max[1] + 0.5, z, 0, -1, 0, 100), 100) + depth };
  });
  return sides.reduce((best, side) => (side.cost < best.cost ? side : best)).yaw;
}
