import { expect, test } from 'vitest';
import { asSent, defineGame, t } from '../../sim/index.ts';
import { SimulatedNetwork } from '../../testing/index.ts';

const metres = t.f32({ min: -100, max: 100, step: 1 / 32 });

/** Staggers by chance for five seconds, storing its place through `round`. Gives the bytes of an average frame. */
async function stagger(round, drawsPerMove = 1) {
  const game = defineGame({
    name: 'stagger',
    tickRate: 30,
    players: { min: 1, max: 1 },
    components: { body: { x: metres, y: metres } },
    input: { go: t.bool() },
    join: (world, player) => world.spawn({ body: {} }, player),
    move({ body, random }, me, { go }) {
      if (!go) return;
      for (let draw = 1; draw < drawsPerMove; draw++) random.uint32();
      const step = random.range(-0.1, 0.3);
      body.x[me] = round(body.x[me] + step, step);
      body.y[me] = round(body.y[me] - step / 2, step);
    },
  });
  const network = new SimulatedNetwork(game, { latencyMs: 100, jitterMs: 20 });
  let go = false;
  const room = await network.join({ input: () => ({ go }) });
  await network.run(500);
  const { sentDown } = network.wireOf(room);
  const first = sentDown.length;
  go = true;
  await network.run(5000);
  expect(room.view.body.x[room.avatar]).toBeGreaterThan(5);
  expect(room.status().corrections.count).toBe(0);
  return sentDown.slice(first).reduce((sum, { length }) => sum + length, 0) / (sentDown.length - first);
}

const unrounded = (value) => value;
const toSteps = (value) => asSent(metres, value);
const toGrains = (value) => Math.round(value * 4096) / 4096;

test('an avatar is predicted exactly however it is rounded, and the rounder it is the less is sent', async () => {
  const [free, grains, steps] = [await stagger(unrounded), await stagger(toGrains), await stagger(toSteps)];
  expect(free - grains).toBeGreaterThan(4);
  expect(grains - steps).toBeGreaterThan(3);
  await stagger((value, step) => (step > 0.2 ? toSteps(value) : step > 0 ? toGrains(value) : value));
});

test('a generator is sent whole only after many draws', async () => {
  expect((await stagger(toSteps, 16)) - (await stagger(toSteps, 2))).toBeGreaterThan(14);
});
