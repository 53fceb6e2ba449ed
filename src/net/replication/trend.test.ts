import { expect, test } from 'vitest';
import { component, defineGame, math, t } from '../../sim/index.ts';
import { MirrorWatch, SimulatedNetwork } from '../../testing/index.ts';

/** Spinning drifters that now and then turn, jump out of range, are reborn or go out of sight. */
const drifters = (steady) =>
  defineGame({
    name: 'drifters',
    tickRate: 20,
    capacity: 16,
    players: { min: 1, max: 2 },
    components: {
      body: component(
        { x: t.f32({ min: -500, max: 500, step: 1 / 8 }), spin: t.angle(512) },
        { capacity: 8, steady },
      ),
      drift: component({ speed: t.f32() }, { visible: 'server' }),
    },
    sees: (world, player, entity) => ((world.tick >> 5) + player + entity) % 4 > 0,
    systems: {
      drift(world) {
        const { random, drift } = world;
        world.spawn({ body: {}, drift: { speed: 0.7 } });
        for (const entity of world.query('body')) {
          const body = world.body.get(entity);
          if (random.chance(0.03)) drift.speed[entity] = random.range(-2.5, 2.5);
          body.x = random.chance(0.01) ? random.range(-600, 600) : body.x + drift.speed[entity];
          body.spin = math.wrapAngle(body.spin + drift.speed[entity] / 12);
          if (random.chance(0.005)) world.destroy(entity);
        }
      },
    },
  });

async function bytesSent(steady) {
  const watch = new MirrorWatch();
  const network = new SimulatedNetwork(drifters(steady), {
    onTick: ({ simulation }) => watch.record(simulation),
  });
  const first = await network.join();
  watch.watch(first);
  await network.run(5000);
  watch.watch(await network.join());
  await network.run(15_000);
  expect(watch.faults.slice(0, 3)).toEqual([]);
  expect(watch.checks).toBeGreaterThan(20);
  return network.wireOf(first).sentDown.reduce((sum, { length }) => sum + length, 0);
}

test('a steady component reaches old and new viewers as it is, in fewer bytes', async () => {
  expect((await bytesSent(true)) / (await bytesSent(false))).toBeLessThan(0.9);
});
