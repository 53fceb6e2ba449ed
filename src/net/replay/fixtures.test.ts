// The files in fixtures/ stand for those on players' disks. They are never made again: a new format adds its own.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ManualClock } from '../../client/manual-clock.ts';
import { loadGame, watchReplay } from '../../client/replay/index.ts';
import { component, defineGame, NONE, t } from '../../sim/index.ts';

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));

/** The files hold 100 ticks of `museum(2)`, which Ada and Bob joined on the first. */
const museum = (speed, gained = {}) =>
  defineGame({
    name: 'museum',
    tickRate: 20,
    players: { min: 1, max: 3, teams: 2 },
    capacity: 8,
    options: { era: t.option(t.enum('bronze', 'iron'), 'iron') },
    components: {
      body: component(
        { ...gained, x: t.f32({ min: 0, max: 150, step: 0.5 }), facing: t.angle(4), mass: t.f64() },
        { teleport: 50 },
      ),
      guard: component(
        { name: t.text(8), isAwake: t.bool(), rounds: t.list(t.int(-5, 5), 3), code: t.serverOnly(t.u32()) },
        { capacity: 2 },
      ),
      visitor: { guide: t.entity(), mood: t.enum('bored', 'keen') },
    },
    singletons: { door: { visits: t.i16() } },
    grids: { floor: t.grid(t.u8(), 3, 2) },
    events: { rang: { by: t.entity(), times: t.u8() } },
    join: (world, player) =>
      world.spawn({ body: { facing: Math.PI, mass: 0.1 }, guard: { name: 'Žofia', code: 4e9 } }, player),
    systems: {
      patrol(world) {
        for (const it of world.query('guard')) world.body.x[it] += speed;
        if (world.tick % 30 !== 0) return;
        for (const it of world.query('visitor')) world.destroy(it);
        world.spawn({ visitor: { guide: 1, mood: 'keen' } });
        world.guard.get(0).rounds.push(-++world.door.visits);
        world.guard.get(0).isAwake = true;
        world.floor.cells[world.door.visits] = 9;
        world.emit('rang', { by: 1, times: world.door.visits });
      },
    },
  });

const patched = museum(3, { height: t.f32() });

function expectTick100(world) {
  const { body, visitor } = world;
  const guard = world.guard.get(0);
  expect([world.tick, world.options.era, world.team(1), world.owner(1)]).toEqual([100, 'iron', 1, 1]);
  expect([body.x[1], body.facing[1], body.mass[1], body.height[1]]).toEqual([
    200,
    Math.fround(Math.PI),
    0.1,
    0,
  ]);
  expect([guard.name, guard.isAwake, [...guard.rounds], guard.code]).toEqual([
    'Žofia',
    true,
    [-1, -2, -3],
    4e9,
  ]);
  expect([world.query('visitor'), visitor.guide.get(2), visitor.mood[2]]).toEqual([[2], 1, 1]);
  expect([world.door.visits, [...world.floor.cells], visitor.guide.get(3)]).toEqual([
    3,
    [0, 9, 9, 9, 0, 0],
    NONE,
  ]);
}

test('a recording of format 1 plays after the rules change a speed and gain a field', () => {
  const clock = new ManualClock();
  const replay = watchReplay(patched, fixture('format-1.tickwork'), { clock });
  const heard = [];
  replay.on('rang', ({ by, times }) => heard.push([by, times]));
  replay.onFrame(() => {});
  replay.play();
  clock.advance(6000);
  expectTick100(replay.view);
  expect(heard).toEqual([1, 2, 3].map((times) => [1, times]));
  expect([replay.roster.map(({ name }) => name), replay.isTruncated]).toEqual([['Ada', 'Bob'], false]);
});

test('a save of format 1 goes on under them', () => {
  const simulation = loadGame(patched, fixture('format-1.save'));
  expectTick100(simulation.world);
  simulation.step({ commands: [{ type: 'join', player: 1 }] });
  const { world } = simulation;
  expect([world.seat(0), world.seat(1), world.body.x[world.avatar(1)]]).toEqual(['away', 'human', 203]);
});

test('a recording of format 1 with rows of many fields plays', () => {
  // On each of 12 ticks, the tick was added to the field at `tick % 6`.
  const six = Object.fromEntries([...'abcdef'].map((name) => [name, t.u8()]));
  const data = { capacity: 2, components: { row: six }, singletons: { total: six } };
  const abacus = defineGame({ name: 'abacus', tickRate: 6, players: { min: 1, max: 1 }, ...data });
  const clock = new ManualClock();
  const replay = watchReplay(abacus, fixture('format-1-wide.tickwork'), { clock });
  replay.onFrame(() => {});
  replay.play();
  clock.advance(3000);
  const { row, total } = replay.view;
  expect([row.a[0], row.f[0], total.a, total.f]).toEqual([18, 16, 18, 16]);
});
