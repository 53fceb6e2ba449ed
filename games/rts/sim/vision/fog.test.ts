import { expect, test } from 'vitest';
import { Arena } from '../arena.ts';
import { isInSight, isVisible } from '../questions.ts';
import { perish } from '../units/death.ts';

const [HOME, AWAY] = [
  { x: 5, y: 10 },
  { x: 30, y: 10 },
];

function scouting(teams = [0, 1]) {
  const arena = new Arena({ teams, factions: teams.map(() => 'dawn') });
  const { world } = arena;
  const scout = arena.spawn(0, 'worker', HOME.x, HOME.y);
  const walkTo = (place) => {
    arena.order([scout], 'move', place);
    arena.run(20, () => arena.orderOf(scout) === 'idle');
  };
  const stateOf = (team, { x, y }) => {
    if (isVisible(world, team, x, y)) return 'visible';
    return world.explored.cells[y * world.map.side + x] & (1 << team) ? 'remembered' : 'unexplored';
  };
  return { arena, world, scout, walkTo, stateOf };
}

test('land is unexplored, then visible, then remembered, for allies alike', () => {
  const { arena, walkTo, stateOf } = scouting([0, 1, 0]);
  const allies = arena.world.realm.get(2).team;
  expect(stateOf(allies, AWAY)).toBe('unexplored');
  walkTo(AWAY);
  expect([stateOf(allies, AWAY), stateOf(1, AWAY)]).toEqual(['visible', 'unexplored']);
  walkTo(HOME);
  expect(stateOf(allies, AWAY)).toBe('remembered');
});

test('allies spot for each other, and do not fight', () => {
  const { arena, scout } = scouting([0, 1, 0]);
  const [archer, enemy] = [arena.spawn(2, 'ranged', 20, 10), arena.spawnDummy(1, 'worker', 3, 14)];
  arena.order([archer], 'attack', enemy);
  expect(arena.orderOf(archer)).toBe('attack');
  arena.order([archer], 'attack', scout);
  arena.run(10);
  expect(arena.wounds(scout)).toBe(0);
});

test('a building that falls unseen is remembered until someone looks again', () => {
  const { arena, world, walkTo } = scouting();
  const [seen, unseen] = [arena.spawn(1, 'house', 33, 10), arena.spawn(1, 'house', 50, 50)];
  walkTo(AWAY);
  walkTo(HOME);
  expect([seen, unseen].map((it) => world.building.get(it).seenBy & 1)).toEqual([1, 0]);
  perish(world, seen);
  perish(world, unseen);
  arena.run(1);
  expect(world.query('memory').map((it) => world.body.x[it])).toEqual([33]);
  walkTo(AWAY);
  expect(world.query('memory')).toEqual([]);
});

test('what the fog hides cannot be attacked, followed or bewitched', () => {
  const { arena, world } = scouting();
  const [hexer, hidden] = [arena.spawn(0, 'hexer', 5, 20), arena.spawnDummy(1, 'melee', 50, 50)];
  arena.order([hexer], 'attack', HOME, { target: hidden });
  expect([arena.orderOf(hexer), world.order.x[hexer]]).toEqual(['attackMove', HOME.x]);
  arena.order([hexer], 'move', HOME, { target: hidden });
  expect(arena.orderOf(hexer)).toBe('move');
  arena.cast(hexer, 'wither', hidden);
  expect(arena.heard('refused')).toEqual([{ realm: 0, reason: 'target' }]);
});

test('a chase ends where its target was last seen', () => {
  const { arena, world } = scouting();
  const [soldier, rider] = [arena.spawn(0, 'melee', 5, 30), arena.spawnDummy(1, 'flier', 12, 30)];
  const archer = arena.spawnDummy(0, 'ranged', 5, 31);
  arena.order([rider], 'move', { x: 62, y: 30 });
  arena.order([soldier, archer], 'attack', rider);
  expect(arena.run(20, () => arena.orderOf(archer) === 'idle')).toBe(true);
  expect(isInSight(world, 64, 0, rider)).toBe(false);
  expect(world.body.x[archer]).toBeGreaterThan(12);
});
