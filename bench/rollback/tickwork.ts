import { defineGame, Simulation, t } from 'tickwork/sim';
import type { Trial } from '../harness/trial.ts';
import { advance, MOVERS, rollbackTrial, startOf, WINDOW_TICKS } from './work.ts';

const vector = { x: t.f32(), y: t.f32() };

const game = defineGame({
  name: 'bench',
  tickRate: 60,
  players: { min: 1, max: 1 },
  capacity: MOVERS,
  components: { position: vector, velocity: vector },
  systems: {
    move(world) {
      const { x, y } = world.position;
      const { x: vx, y: vy } = world.velocity;
      for (const { start, end } of world.runs('position', 'velocity')) {
        for (let mover = start; mover < end; mover++) {
          advance(x, vx, mover);
          advance(y, vy, mover);
        }
      }
    },
  },
});

export function resimulate(): Trial {
  const simulation = new Simulation(game);
  const { world } = simulation;
  simulation.step({ commands: [{ type: 'join', player: 0 }] });
  const movers = Array.from({ length: MOVERS }, (_, index) => world.spawn(startOf(index)));
  const slots = Array.from({ length: WINDOW_TICKS + 1 }, () => simulation.snapshot());
  return rollbackTrial({
    position: world.position,
    movers,
    step: () => simulation.step(),
    save: (slot) => simulation.snapshot(slots[slot]),
    restore: (slot) => simulation.restore(slots[slot]),
  });
}
