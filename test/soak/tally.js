import { component, defineGame, t } from 'tickwork/sim';

const MAX_TABS = 32;
const coordinate = t.f32({ min: -100, max: 100, step: 0.25 });

/** Players wander and bump, and each tab's commands must arrive as 1, 2, 3 and so on. */
export const tally = defineGame({
  name: 'tally',
  tickRate: 20,
  players: { min: 1, max: 4, fill: 3 },
  capacity: 8,
  components: { body: component({ x: coordinate, luck: t.u8() }, { teleport: 50 }) },
  singletons: { counts: { outOfOrder: t.u16() } },
  grids: { received: t.grid(t.u16(), MAX_TABS, 1) },
  input: { x: t.int(-1, 1) },
  commands: { count: { tab: t.int(0, MAX_TABS - 1), number: t.u16() } },
  join: (world, player) => world.spawn({ body: { x: world.random.range(-50, 50) } }, player),
  on: {
    count({ counts, received }, _, { tab, number }) {
      if (number !== received.cells[tab] + 1) counts.outOfOrder += 1;
      received.cells[tab] = number;
    },
  },
  move({ body, random }, me, { x }) {
    body.x[me] = Math.max(-100, Math.min(100, body.x[me] + x * 1.7));
    if (x) body.luck[me] = random.int(0, 255);
  },
  bot: ({ tick }, me) => ({ x: (((tick >> 3) + me) % 3) - 1 }),
  systems: {
    bump(world) {
      const { body, random } = world;
      const [first, ...others] = world.query('body');
      for (const other of others)
        if (Math.abs(body.x[other] - body.x[first]) < 5) body.x[other] = random.range(-50, 50);
    },
  },
});
