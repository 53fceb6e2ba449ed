import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { dots } from '../../../test/dots.ts';
import { kitchenSink } from '../../../test/kitchen-sink.ts';
import { RecordedMatch, scriptedInput } from '../../../test/recorded-match.ts';
import { Mirror } from '../../net/replication/mirror.ts';
import { Replicator } from '../../net/replication/replicator.ts';
import { component, defineGame, diff, NONE, Simulation, t } from '../../sim/index.ts';
import { ManualClock } from '../manual-clock.ts';
import { rerun, watchReplay } from './index.ts';

/** The kitchen sink and the dots have a frame on every third tick. */
const FRAME_TICKS = 3;

function watch(game, bytes) {
  const clock = new ManualClock();
  const replay = watchReplay(game, bytes, { clock });
  replay.onFrame(() => {});
  return { replay, clock };
}

/** Every value that a state shows, by name. */
function contents({ tables, singletons, grids, entities }) {
  const values = new Map();
  const add = (column, row, key) => {
    const value = column.get(row);
    values.set(`${column.path} ${key}`, {
      field: column.field,
      value: column.field.kind === 'list' ? [...value] : value,
    });
  };
  for (let entity = 0; entity < entities.capacity; entity++) {
    for (const table of tables.filter((it) => it.has(entity))) {
      values.set(`${table.name} ${entity}`, { field: t.u16(), value: entities.ownerOf(entity) });
      for (const column of table.columns) add(column, table.rowOf(entity), entity);
    }
  }
  for (const { columns } of singletons) for (const column of columns) add(column, 0, '');
  for (const { column } of grids) for (const cell of column.cells.array.keys()) add(column, cell, cell);
  return values;
}

/** The names of the values that differ by more than the wire rounds. An entity with no component is not shown. */
function differences(view, truth) {
  const [seen, real] = [contents(view), contents(truth)];
  const shown = (entity) => (truth.tables.some((table) => entity >= 0 && table.has(entity)) ? entity : NONE);
  return [...new Set([...seen.keys(), ...real.keys()])].filter((key) => {
    if (!seen.has(key) || !real.has(key)) return true;
    const { field, value } = real.get(key);
    const error = seen.get(key).value - value;
    if (field.kind === 'float') return Math.abs(error) > field.step * 0.501;
    if (field.kind === 'angle') return Math.cos(error) < Math.cos(field.step * 0.501);
    const expected = (field.item ?? field).kind === 'entity' ? [value].flat().map(shown) : [value].flat();
    return `${[seen.get(key).value].flat()}` !== `${expected}`;
  });
}

test('a seek to any frame, in any order, shows the match as it was, hidden fields too', () => {
  fc.assert(
    fc.property(fc.nat(), fc.array(fc.nat(80), { minLength: 8, maxLength: 8 }), (seed, frames) => {
      const match = new RecordedMatch(kitchenSink(), { seed });
      const snapshots = Array.from({ length: 81 }, (_, at) =>
        match.play(at && FRAME_TICKS).simulation.snapshot(),
      );
      const { replay } = watch(kitchenSink(), match.bytes());
      for (const frame of frames) {
        replay.seek(frame * FRAME_TICKS);
        match.simulation.restore(snapshots[frame]);
        expect(differences(replay.view.state, match.simulation.untyped.state)).toEqual([]);
      }
    }),
    { seed: 1, numRuns: 15 },
  );
});

test('playing and seeking reach the same view, and every event is heard once', () => {
  const match = new RecordedMatch(kitchenSink()).play(200);
  const { replay, clock } = watch(kitchenSink(), match.bytes());
  const heard = [];
  for (const name of ['fired', 'died', 'whispered']) replay.on(name, () => heard.push(name));
  replay.speed = 4;
  replay.play();
  clock.advance(1250 + 1);
  expect(replay.tick).toBeCloseTo(100, -0.5);
  clock.advance(5000);
  expect([replay.tick, replay.isPlaying, replay.isTruncated]).toEqual([200, false, false]);
  expect(heard).toEqual(match.events.map(({ name }) => name));
  const other = watch(kitchenSink(), match.bytes()).replay;
  other.seek(Infinity);
  expect(diff(other.view, replay.view)).toEqual([]);
  expect(replay.roster.map(({ name, kind }) => `${name} ${kind}`)).toEqual(['Ada human', 'Bob human']);
});

test('a viewpoint shows what a server room sends that player, and changes no hash', () => {
  // With no extrapolation or tolerance, and on the wire's steps, the two agree to the bit.
  const sink = kitchenSink(0, 20);
  const body = component(sink.schema.components.body.fields, {});
  const round = ({ body: { x, y } }) => [x, y].map((axis) => axis.set(axis.map((it) => Math.round(it))));
  const game = {
    ...sink,
    schema: { ...sink.schema, components: { ...sink.schema.components, body } },
    systems: { ...sink.systems, round },
  };
  const match = new RecordedMatch(game).play(150);
  const { replay } = watch(game, match.bytes());
  for (const player of [0, 1]) {
    const simulation = new Simulation(game, { seed: 1 });
    const replicator = new Replicator(simulation.untyped);
    const viewer = replicator.addViewer(player);
    const mirror = new Mirror(game, {}, player);
    replay.viewpoint = player;
    while (simulation.tick < 150) {
      simulation.step(scriptedInput(game, simulation.tick));
      replicator.update(simulation.tick);
      mirror.apply(replicator.frameFor(viewer, { isAwaited: true }));
      if (simulation.tick % FRAME_TICKS !== 0) continue;
      replay.seek(simulation.tick);
      expect(differences(replay.view.state, mirror.state)).toEqual([]);
      expect(replay.avatar).toBe(mirror.state.seats.avatarOf(player));
    }
    expect(simulation.hash()).toBe(match.simulation.hash());
    expect(rerun(game, match.bytes())).toEqual(match.result());
  }
});

/** Runners go east at 60 a tick, and are sent 400 back on tick 32. A spark lives for ticks 10 to 19, 20 to 29... */
const track = (changes = {}) =>
  defineGame({
    name: 'track',
    tickRate: 30,
    players: { min: 1, max: 2 },
    components: { body: component({ x: t.f32() }, { teleport: 100 }), spark: { hue: t.enum('red', 'blue') } },
    events: { popped: { spark: t.entity(), hue: t.enum('red', 'blue') }, told: {} },
    join: (world, player) => world.spawn({ body: {} }, player),
    sees: (world, player, it) => player === 0 || !world.has(it, 'spark'),
    systems: {
      run(world) {
        for (const it of world.query('body')) world.body.x[it] += world.tick === 32 ? -400 : 60;
        if (world.tick === 3) world.emit('told', {}, { to: 1 });
        for (const spark of world.tick % 10 === 0 ? world.query('spark') : []) {
          world.emit('popped', { spark, hue: 'blue' });
          world.destroy(spark);
        }
      },
      light: (world) => world.tick % 10 === 0 && world.spawn({ spark: { hue: 'blue' } }),
    },
    ...changes,
  });

describe('on a track', () => {
  const bytes = new RecordedMatch(track()).play(300).bytes();

  test('what is fast glides, and what teleports jumps, though it goes less far in a frame', () => {
    const { replay } = watch(track(), bytes);
    const xAt = (tick) => replay.seek(tick) ?? replay.view.body.x[0];
    expect([10, 11, 12.5, 14].map(xAt)).toEqual([600, 660, 750, 840]);
    expect([30, 33, 35, 36].map(xAt)).toEqual([1800, 1800, 1640, 1700]);
  });

  test('entities keep their identity across keyframes, and a seek fires no events', () => {
    const { replay, clock } = watch(track(), bytes);
    const heard = [];
    for (const name of ['body', 'spark']) {
      replay.onEnter(name, () => heard.push(`+${name}`));
      replay.onLeave(name, () => heard.push(`-${name}`));
    }
    replay.on('popped', () => heard.push('popped'));
    const during = (act) => act() ?? heard.splice(0);
    expect(during(() => replay.seek(110))).toEqual(['+body', '+body', '+spark']);
    expect(during(() => replay.seek(116))).toEqual([]);
    expect(during(() => replay.play() ?? clock.advance(300))).toEqual(['-spark', '+spark', 'popped']);
    expect(during(() => replay.seek(290))).toEqual(['-spark', '+spark']);
    expect(during(() => replay.seek(0))).toEqual(['-body', '-body', '-spark']);
  });

  test.each([
    [NONE, ['told', 'popped']],
    [0, ['popped']],
    [1, ['told']],
  ])('viewpoint %i hears %j', (viewpoint, expected) => {
    const { replay, clock } = watch(track(), bytes);
    const heard = [];
    for (const name of ['told', 'popped']) replay.on(name, () => heard.push(name));
    replay.viewpoint = viewpoint;
    replay.play();
    clock.advance(800);
    expect(heard).toEqual(expected);
  });

  test('it plays as it was after a patch to speeds, fields, enums, sizes and guesses', () => {
    const hue = t.enum('green', 'blue', 'red');
    const extrapolate = ({ x }, it) => x[it]--;
    const patched = track({
      tickRate: 60,
      capacity: 1,
      players: { min: 1, max: 1 },
      options: { laps: t.option(t.u8(), 3) },
      components: {
        spark: component({ size: t.u8(), hue }, { capacity: 1 }),
        body: component({ y: t.f32(), x: t.f32({ min: 0, max: 9, step: 3 }) }, { extrapolate, teleport: 1 }),
      },
      events: { popped: { loudness: t.u8(), hue } },
      systems: {},
    });
    const { replay, clock } = watch(patched, bytes);
    const heard = [];
    replay.on('popped', (data) => heard.push(data));
    replay.seek(11);
    const { body, spark, options } = replay.view;
    expect([body.x[1], body.y[1], spark.get(2), options]).toEqual([
      660,
      0,
      { size: 0, hue: 'blue' },
      { laps: 3 },
    ]);
    replay.play();
    clock.advance(400);
    expect(heard).toEqual([{ loudness: 0, hue: 'blue' }]);
  });

  test('a file cut anywhere plays as far as it goes, and says so', () => {
    const lastTicks = new Set();
    for (let length = 0; length < bytes.length; length += 13) {
      try {
        const { replay } = watch(track(), bytes.subarray(0, length));
        replay.seek(Infinity);
        expect([replay.isTruncated, replay.view.tick]).toEqual([true, replay.lastTick]);
        lastTicks.add(replay.lastTick);
      } catch (error) {
        expect([error.name, lastTicks.size]).toEqual(['FileError', 0]);
      }
    }
    expect([...lastTicks]).toEqual([0, 115, 235, 300]);
  });

  test('controls tell their listeners, and refuse nonsense', () => {
    const { replay, clock } = watch(track(), bytes);
    const seen = [];
    replay.onChange(() => seen.push(`${replay.phase} ${replay.isPlaying}`));
    replay.play();
    clock.advance(6000);
    replay.pause();
    const { tick } = replay;
    clock.advance(1000);
    expect([replay.tick, seen]).toEqual([tick, ['waiting true', 'playing true', 'playing false']]);
    expect(() => Object.assign(replay, { speed: 0 })).toThrow('speed must be above 0');
    expect(() => Object.assign(replay, { viewpoint: 2 })).toThrow('a seat from 0 to 1');
    expect(() => replay.seek(Number.NaN)).toThrow('seek takes a tick');
  });
});

test('a jump back replaces what was recorded, and playback skips a jump on', () => {
  const later = new RecordedMatch(dots()).play(3000).simulation.snapshot();
  const match = new RecordedMatch(dots(), { startTick: 10 });
  const early = match.play(30).simulation.snapshot();
  match.play(150).restore(early);
  match.simulation.world.score.points[0] = 5;
  const { replay, clock } = watch(dots(), match.play(30).restore(later).play(60).bytes());
  expect([replay.firstTick, replay.lastTick]).toEqual([10, 3060]);
  expect([37, 50, 150].map((tick) => replay.seek(tick) ?? replay.view.score.points[0])).toEqual([0, 5, 5]);
  replay.seek(10);
  replay.play();
  clock.advance(4000);
  expect(replay.tick).toBeGreaterThan(3000);
});
