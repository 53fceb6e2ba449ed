import type { Bounds, Spawn } from 'tickwork/maps';
import { math, NONE } from 'tickwork/sim';
import type { Lane, Plan } from '../level.ts';
import { mirrored, type Solid } from '../solids.ts';
import { planBay } from './bay.ts';
import { planGantry } from './gantry.ts';
import { planHall } from './hall.ts';
import { planYard } from './yard.ts';

const [NORTH, WEST, SOUTH] = [0, math.PI / 2, math.PI];

/** Team 1's face the corners that lead out. The others are for free-for-all, each with its back to something. */
const EAST_SPAWNS: Spawn[] = [
  ...[-3.6, -1.2, 1.2, 3.6].flatMap((z) =>
    [30.6, 32.6].map((x) => ({ x, y: 0, z, yaw: z < 0 ? NORTH : SOUTH, team: 1 })),
  ),
  { x: 24, y: 0, z: 18, yaw: WEST, team: NONE },
  { x: 9.5, y: 0, z: 16.5, yaw: WEST, team: NONE },
  { x: 16.3, y: 0, z: -5.6, yaw: SOUTH, team: NONE },
  { x: 23, y: 0, z: -16.5, yaw: SOUTH, team: NONE },
  { x: 10.4, y: 0, z: -9.2, yaw: NORTH, team: NONE },
  { x: 3.4, y: 4, z: -12.4, yaw: -WEST, team: NONE },
];

const LANES: Lane[] = [
  { name: 'yard', min: [-18, -1, 8], max: [18, 8, 23] },
  { name: 'hall', min: [-18, -1, -7], max: [18, 8, 7] },
  { name: 'gantry', min: [-18, -1, -18], max: [18, 8, -8] },
];

/**
 * North is -z. Team 0's bay is at the west end and team 1's at the east, and three lanes run between them. Walls are
 * a metre thick and stand on whole metres, where the view's light probes cannot leak through them.
 */
export function planFoundry(): Plan {
  const parts = [planHall(), planYard(), planGantry(), planBay()];
  const east = parts.flatMap((part) => part.east);
  const ladders = parts.flatMap((part) => part.ladders);
  return {
    solids: [...parts.flatMap((part) => part.middle), ...east, ...east.map(westernSolid)],
    ladders: [...ladders, ...ladders.map((ladder) => ({ ...westernBounds(ladder), yaw: -ladder.yaw }))],
    spawns: [...EAST_SPAWNS.map(westernSpawn), ...EAST_SPAWNS],
    lanes: LANES,
  };
}

const westernSolid = (solid: Solid): Solid =>
  mirrored(solid.material === 'team1' ? { ...solid, material: 'team0' } : solid);

const westernBounds = ({ min, max }: Bounds): Bounds => ({
  min: [-max[0], min[1], min[2]],
  max: [-min[0], max[1], max[2]],
});

const westernSpawn = (spawn: Spawn): Spawn => ({
  ...spawn,
  x: -spawn.x,
  yaw: -spawn.yaw,
  team: spawn.team === 1 ? 0 : NONE,
});
