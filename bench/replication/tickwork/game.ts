import { component, defineGame, type Entity, t } from 'tickwork/sim';
import {
  decide,
  HEADINGS,
  keepInside,
  REACH_X_PX,
  REACH_Y_PX,
  type Scene,
  STEP_X_PX,
  STEP_Y_PX,
  startOf,
  TICK_RATE,
} from '../crowd.ts';
import type { Positions } from '../sides.ts';

const heading = t.enum(...HEADINGS);
type Bodies = Positions & { heading: Uint8Array };

export function advance(body: Bodies, walker: Entity): void {
  body.x[walker] += STEP_X_PX[body.heading[walker]];
  body.y[walker] += STEP_Y_PX[body.heading[walker]];
}

/** Nobody leaves and entities take the lowest free id, so a walker's entity is its number. */
export function createGame(scene: Scene, onMoved?: (tick: number, positions: Positions) => void) {
  function walk(body: Bodies, walker: Entity, wanted: number): void {
    body.heading[walker] = keepInside(scene, body.x[walker], body.y[walker], wanted);
    advance(body, walker);
  }

  const x = t.f32({ min: 0, max: scene.widthPx - 1, step: 1 });
  const y = t.f32({ min: 0, max: scene.heightPx - 1, step: 1 });
  return defineGame({
    name: 'crowd',
    tickRate: TICK_RATE,
    players: { min: scene.walkers, max: scene.walkers },
    capacity: scene.walkers,
    components: { body: component({ x, y, heading }, { extrapolate: advance, tolerance: 0.7 }) },
    singletons: { crowd: { startTick: t.u32() } },
    input: { heading },
    heldInput: true,
    interest: { component: 'body', radius: [REACH_X_PX, REACH_Y_PX] },
    join: (world, player) => world.spawn({ body: startOf(scene, player) }, player),
    move: scene.steered ? ({ body }, me, input) => walk(body, me, heading.index[input.heading]) : undefined,
    systems: {
      wander(world) {
        const { body, crowd } = world;
        crowd.startTick ||= world.tick;
        const tick = world.tick - crowd.startTick + 1;
        if (!scene.steered) {
          for (const walker of world.query('body'))
            walk(body, walker, decide(walker, tick, body.heading[walker]));
        }
        onMoved?.(tick, body);
      },
    },
  });
}
