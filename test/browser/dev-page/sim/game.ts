import { defineGame, t } from 'tickwork/sim';

export default defineGame({
  name: 'meadow',
  tickRate: 20,
  players: { min: 1, max: 4 },
  capacity: 4096,
  components: {
    walker: { x: t.i32(), gait: t.enum('standing', 'walking'), wish: t.u8() },
    flower: { petals: t.u8() },
  },
  singletons: { sun: { height: t.u32() } },
  input: { x: t.int(-1, 1), y: t.int(-1, 1) },

  setup(world) {
    for (let flower = 0; flower < 3000; flower++) world.spawn({ flower: { petals: 5 } });
  },
  join: (world, player) => world.spawn({ walker: { wish: 7 } }, player),
  move({ walker }, me, input) {
    walker.x[me] += input.x;
    walker.gait[me] = Math.abs(input.x);
  },
  systems: {
    shine(world) {
      world.sun.height = world.tick;
    },
  },
});
