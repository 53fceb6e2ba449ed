import fc from 'fast-check';
import { expect, it } from 'vitest';
import { createRandom } from '../../sim/index.ts';
import { FORMATIONS } from './formation.ts';
import { createScene } from './harness.ts';

const SIZE = 40;

function clutter(seed, radii) {
  const random = createRandom(seed);
  const scene = createScene(SIZE, 16, 64);
  for (let walls = random.int(5, 30); walls > 0; walls--) {
    const sides = random.shuffled([random.int(1, 10), random.int(1, 3)]);
    scene.wall(random.int(0, SIZE - 1), random.int(0, SIZE - 1), ...sides);
  }
  const units = Array.from({ length: 20 }, () =>
    scene.spawn(random.range(1, 20), random.range(1, 20), {
      radius: random.pick(radii),
      speed: random.range(0.15, 0.6),
    }),
  );
  scene.run(8);
  return { scene, units, random };
}

/** Orders of every kind, and buildings that come and go. It depends only on the seed and the tick. */
function meddle({ crowd, world, mover, wall }, units, seed) {
  const random = createRandom(`${seed} ${world.tick}`);
  const spot = () => [random.range(0, SIZE), random.range(0, SIZE)];
  wall(...spot().map(Math.floor), world.tick % 10 === 0 ? 3 : 0, 3, random.chance(0.6));
  const unit = random.pick(units);
  mover.team[unit] = unit % 2;
  if (random.chance(0.05))
    crowd.send(random.shuffled(units).slice(8), ...spot(), { formation: random.pick(FORMATIONS) });
  else if (random.chance(0.1)) crowd.approach(unit, ...spot(), 2);
  else if (random.chance(0.03)) crowd.hold(unit);
}

const seeds = (numRuns, test) =>
  fc.assert(fc.property(fc.nat(), test), { numRuns, seed: 1, endOnFailure: true });

it('brings everybody to a place, and nobody into a wall on the way', () => {
  seeds(10, (seed) => {
    const { scene, units, random } = clutter(seed, [0.35, 0.4, 0.5, 0.6, 1]);
    const { body, mover, grid } = scene;
    const touchesNoWall = (unit) =>
      grid.hasLine(body.x[unit], body.y[unit], body.x[unit], body.y[unit], mover.radius[unit] - 0.2);
    scene.crowd.send(units, random.range(0, SIZE), random.range(0, SIZE), {
      formation: random.pick(FORMATIONS),
    });
    scene.finish(1200, () => expect(units.every(touchesNoWall)).toBe(true));
    for (const unit of units)
      expect(scene.distance(unit, mover.goalX[unit], mover.goalY[unit])).toBeLessThan(4);
  });
});

it('goes on bit for bit from a snapshot, with a new crowd and grid', () => {
  seeds(3, (seed) => {
    const { scene, units } = clutter(seed, [0.4, 0.5, 0.9]);
    scene.mover.flies[units[0]] = 1;
    scene.run(100, () => meddle(scene, units, seed));
    for (let restores = 0; restores < 3; restores++) {
      const copy = createScene(SIZE, 16, 64);
      copy.simulation.restore(scene.simulation.snapshot());
      for (const side of [scene, copy]) side.run(50, () => meddle(side, units, seed));
      expect(copy.simulation.hash()).toBe(scene.simulation.hash());
    }
    expect(scene.grid.searches).toBeGreaterThan(5);
  });
});
