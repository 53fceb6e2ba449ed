import { defineGame, t } from 'tickwork/sim';

const TICK_RATE = 20;

/** Teams, bots and an option of each kind, around as little of a game as will do. */
export default defineGame({
  name: 'race',
  title: 'River Race',
  tickRate: TICK_RATE,
  players: { min: 2, max: 8, teams: 3, lateJoin: false },
  options: {
    river: t.option(t.enum('millStream', 'rapids', 'delta'), 'millStream'),
    matchSeconds: t.option(t.int(1, 600), 120),
    current: t.option(t.f32({ min: 0, max: 2, step: 0.25 }), 0),
    fog: t.option(t.bool(), false),
    prize: t.option(t.text(24), 'The Golden Oar'),
    craft: t.seatOption(t.enum('canoe', 'raft', 'longship'), 'canoe'),
    skill: t.seatOption(t.enum('easy', 'hard'), 'easy', { botsOnly: true }),
  },
  components: { boat: { metres: t.f32() } },
  input: { x: t.int(-1, 1), y: t.int(-1, 1) },
  join: (world, player) => world.spawn({ boat: {} }, player),
  move(world, me, { x }) {
    world.boat.metres[me] += x + world.options.current;
  },
  bot: () => ({ x: 1 }),
  systems: {
    finish(world) {
      if (world.tick >= world.options.matchSeconds * TICK_RATE) world.end();
    },
  },
});
