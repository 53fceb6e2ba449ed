import { Crowd, init, type NavMesh } from 'recast-navigation';
import { generateSoloNavMesh } from 'recast-navigation/generators';
import { type Crossing, crossingOf, RADIUS, TICK_RATE, TILES_PER_SECOND, timeCrossing } from './crossing.ts';

/** Of the update flags. Avoidance, its slowest part, and both path optimisers are off. */
const DT_CROWD_SEPARATION = 4;

/** Runs one crossing, and returns each tick's CPU time. DetourCrowd's neighbour grid holds 16,383 agents. */
export async function cross(count: number): Promise<number[]> {
  await init();
  const crossing = crossingOf(count);
  const navMesh = openField(crossing);
  const crowd = new Crowd(navMesh, { maxAgents: count, maxAgentRadius: RADIUS });
  const agents = crossing.agents.map(({ x, y, goalX }) => {
    const agent = crowd.addAgent(
      { x, y: 0, z: y },
      { radius: RADIUS, maxSpeed: TILES_PER_SECOND, separationWeight: 1, updateFlags: DT_CROWD_SEPARATION },
    );
    agent.requestMoveTarget({ x: goalX, y: 0, z: y });
    return agent;
  });
  const ticksMs = timeCrossing(
    crossing,
    () => crowd.update(1 / TICK_RATE),
    () => agents.map((agent) => agent.position()).map(({ x, z }) => ({ x, y: z })),
  );
  crowd.destroy();
  navMesh.destroy();
  return ticksMs;
}

/** As few polygons as can be, which is DetourCrowd's best case. */
function openField({ width, height }: Crossing): NavMesh {
  const corners = [0, 0, 0, 0, 0, height, width, 0, height, width, 0, 0];
  const result = generateSoloNavMesh(corners, [0, 1, 2, 0, 2, 3], { cs: 1, maxEdgeLen: 100 });
  if (!result.success) throw new Error(`Recast made no mesh: ${result.error}`);
  return result.navMesh;
}
