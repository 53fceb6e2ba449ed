import { describe, expect, it } from 'vitest';
import { math } from '../../sim/index.ts';
import { Crowd } from './crowd.ts';
import { createScene } from './harness.ts';
import { HOLDING, MOVING, moverFields, RESTING } from './mover.ts';
import { routeStore } from './routes.ts';

const farthestFromPlace = ({ mover, distance }, units) =>
  Math.max(...units.map((unit) => distance(unit, mover.goalX[unit], mover.goalY[unit])));

function expectRest({ body, run }) {
  run(60);
  const poses = () => [body.x.slice(), body.y.slice(), body.facing.slice()];
  const before = poses();
  for (let tick = 0; tick < 20; tick++) {
    run(1);
    expect(poses().every((column, at) => column.every((value, unit) => value === before[at][unit]))).toBe(
      true,
    );
  }
}

describe('one unit', () => {
  it('sets off on the next tick, and walks a straight line at any angle', () => {
    const { crowd, body, grid, spawn, run, finish, distance } = createScene();
    const unit = spawn(5, 5);
    crowd.send([unit], 35, 15);
    run(1);
    expect(distance(unit, 5, 5)).toBeCloseTo(0.16);
    finish(200, () => expect(body.y[unit] - 5).toBeCloseTo((body.x[unit] - 5) / 3, 2));
    expect(distance(unit, 35, 15)).toBeLessThan(0.05);
    expect(grid.searches).toBe(0);
  });

  it('turns round over several ticks', () => {
    const { crowd, body, spawn, run } = createScene();
    const unit = spawn(30, 30);
    crowd.resume(unit, 10, 25);
    run(2);
    expect(body.facing[unit]).toBeCloseTo(-1.4);
    run(10);
    expect(body.facing[unit]).toBeCloseTo(math.atan2(-5, -20));
  });

  it('goes round a wall by nearly the shortest line', () => {
    const { crowd, wall, spawn, finish } = createScene();
    wall(20, 0, 2, 20);
    crowd.resume(spawn(5, 12), 40, 9);
    const taut = math.hypot(15, 8.4) + 2 + math.hypot(18, 11.4);
    expect(finish(400) * 0.16).toBeLessThan(taut * 1.03);
  });

  it('finds another way when a building blocks its own', () => {
    const { crowd, wall, spawn, run, finish, distance } = createScene();
    const unit = spawn(5, 30);
    crowd.resume(unit, 40, 30);
    run(20);
    wall(20, 22, 4, 16);
    finish(300);
    expect(distance(unit, 40, 30)).toBeLessThan(0.05);
  });

  it.each([0.35, 1])('of radius %d gets out from under a building', (radius) => {
    const { crowd, body, grid, wall, spawn, run } = createScene();
    const units = [spawn(10.2, 10.2, { radius }), spawn(12.5, 12.5, { radius })];
    crowd.hold(units[1]);
    wall(9, 9, 5, 5);
    run(8);
    for (const unit of units) {
      expect(grid.hasLine(body.x[unit], body.y[unit], body.x[unit], body.y[unit], radius - 0.05)).toBe(true);
    }
  });

  it('follows a maze with more turns than a route holds', () => {
    const { crowd, wall, spawn, finish, distance } = createScene();
    for (let turn = 0; turn < 20; turn++)
      wall(3 + turn * 3, turn % 2 === 0 ? 0 : 2, 1, turn % 2 === 0 ? 5 : 62);
    const unit = spawn(1.5, 1.5, { speed: 0.3 });
    crowd.resume(unit, 62.5, 1.5);
    finish(700);
    expect(distance(unit, 62.5, 1.5)).toBeLessThan(0.05);
  });

  it('keeps its order while it is rooted', () => {
    const { crowd, mover, spawn, run, finish, distance } = createScene();
    const unit = spawn(5, 5, { speed: 0 });
    crowd.resume(unit, 9, 5);
    run(300);
    expect([distance(unit, 5, 5), mover.motion[unit]]).toEqual([0, MOVING]);
    mover.speed[unit] = 0.2;
    finish(25);
    expect(distance(unit, 9, 5)).toBeLessThan(0.05);
  });
});

describe('a group', () => {
  it('shares one search, arrives, and comes to a complete rest', () => {
    const scene = createScene();
    scene.wall(20, 0, 3, 24);
    const units = scene.army(5, 8, 7, 7);
    scene.crowd.send(units, 36, 10);
    expect(scene.grid.searches).toBe(1);
    scene.finish(450);
    expectRest(scene);
    expect(scene.grid.searches).toBeLessThan(4);
    expect(farthestFromPlace(scene, units)).toBeLessThan(2);
    expect(scene.overlap(units)).toBeLessThan(0.1);
  });

  it('of a hundred goes as near as it can to an unreachable spot, with few searches on any tick', () => {
    const scene = createScene();
    const { crowd, grid, wall, army, finish, distance } = scene;
    wall(30, 0, 2, 64);
    wall(16, 12, 2, 16);
    const units = army(2, 14, 10, 10);
    crowd.send(units, 50, 20);
    let searches = 0;
    finish(500, () => {
      expect(grid.searches - searches).toBeLessThanOrEqual(4);
      searches = grid.searches;
    });
    expect(searches).toBeLessThan(25);
    expect(Math.max(...units.map((unit) => distance(unit, 30, 20)))).toBeLessThan(11);
    expectRest(scene);
  });

  it('that is sent one by one to a single point gathers round it and rests', () => {
    const scene = createScene();
    const units = scene.army(5, 5, 6, 6);
    for (const unit of units) scene.crowd.resume(unit, 25, 8);
    scene.finish(200);
    expectRest(scene);
    expect(Math.max(...units.map((unit) => scene.distance(unit, 25, 8)))).toBeLessThan(5.5);
    expect(scene.overlap(units)).toBeLessThan(0.15);
  });

  it.each([
    { team: 0, gap: 1 },
    { team: 0, gap: 3 },
    { team: 1, gap: 3 },
  ])('passes an army of team $team in a gap of $gap', ({ team, gap }) => {
    const scene = createScene();
    scene.wall(22, 0, 3, 64);
    scene.wall(22, 22, 3, gap, false);
    const west = scene.army(12, 20, 6, 6);
    const east = scene.army(30, 20, 6, 6, { team });
    scene.crowd.send(west, 36, 23);
    scene.crowd.send(east, 11, 23);
    scene.finish(700);
    expect(farthestFromPlace(scene, [...west, ...east])).toBeLessThan(2);
  });

  it('leaves behind only those too big for the gap', () => {
    const { crowd, body, wall, spawn, army, finish } = createScene();
    wall(20, 0, 2, 64);
    wall(20, 14, 2, 1, false);
    const small = army(8, 8, 3, 2);
    const big = [spawn(8, 14, { radius: 0.6 }), spawn(8, 18, { radius: 1 })];
    crowd.send([...big, ...small], 30, 8);
    finish(400);
    expect(Math.min(...small.map((unit) => body.x[unit]))).toBeGreaterThan(27);
    for (const unit of big) expect(body.x[unit]).toSatisfy((x) => x > 16 && x < 20);
  });

  it('keeps to the pace of its slowest when asked', () => {
    const { crowd, body, spawn, run } = createScene();
    const units = [spawn(5, 10, { speed: 0.1 }), spawn(5, 11, { speed: 0.3 })];
    crowd.send(units, 50, 10.5, { formation: 'line', keepPace: true });
    run(100);
    expect(body.x[units[1]]).toBeCloseTo(body.x[units[0]], 0);
  });

  it('arrives even when there are more routes in use than the store holds', () => {
    const scene = createScene(64, 2);
    scene.wall(20, 0, 2, 50);
    const units = Array.from({ length: 12 }, (_, at) => scene.spawn(15, 2 + at * 4, { speed: 0.3 }));
    for (const [at, unit] of units.entries()) scene.crowd.resume(unit, 28, 46 - at * 4);
    scene.finish(400);
    expect(farthestFromPlace(scene, units)).toBeLessThan(0.5);
  });
});

describe('those in the way', () => {
  function crossBlock(traits, prepare) {
    const scene = createScene();
    const block = scene.army(15, 18, 5, 5, traits);
    for (const unit of block) prepare?.(scene.crowd, unit);
    const before = block.map((unit) => [scene.body.x[unit], scene.body.y[unit]]);
    const walker = scene.spawn(10, 20);
    scene.crowd.resume(walker, 25, 20);
    let deepest = 0;
    const ticks = scene.finish(200, () => {
      deepest = Math.max(deepest, scene.overlap([walker, ...block]));
    });
    expect(scene.distance(walker, 25, 20)).toBeLessThan(0.05);
    const shifts = block.map((unit, at) => scene.distance(unit, ...before[at]));
    return { ticks, deepest, shifted: Math.max(...shifts) };
  }

  it('step aside if they are idle friends', () => {
    const { ticks, shifted } = crossBlock();
    expect(ticks).toBeLessThan(105);
    expect(shifted).toSatisfy((tiles) => tiles > 0.3 && tiles < 2);
  });

  it.each([
    ['enemies', { team: 1 }, undefined],
    ['holding', {}, (crowd, unit) => crowd.hold(unit)],
  ])('are walked round if they are %s', (_, traits, prepare) => {
    const { deepest, shifted } = crossBlock(traits, prepare);
    expect(shifted).toBe(0);
    expect(deepest).toBeLessThan(0.2);
  });

  it.each([{ ghost: true }, { flies: true }])('are no obstacle with %o', (traits) => {
    expect(crossBlock({ ...traits, radius: 0.3 })).toMatchObject({ ticks: 95, shifted: 0 });
  });

  it('give way by size', () => {
    const { spawn, run, distance } = createScene();
    const big = spawn(20, 20, { radius: 1 });
    const small = spawn(20.5, 20);
    run(40);
    expect(distance(small, 20.5, 20)).toBeGreaterThan(3 * distance(big, 20, 20));
  });

  it('spread out from one spot', () => {
    const scene = createScene();
    const units = Array.from({ length: 30 }, () => scene.spawn(20, 20));
    scene.run(60);
    expectRest(scene);
    expect(scene.overlap(units)).toBeLessThan(0.1);
  });
});

describe('approach', () => {
  it('surrounds a target', () => {
    const { crowd, body, mover, spawn, army, run, distance, overlap } = createScene();
    crowd.hold(spawn(20, 20, { radius: 1, team: 1 }));
    const units = army(8, 18, 4, 4);
    run(250, () => {
      for (const unit of units) {
        if (distance(unit, 20, 20) <= 1.6) crowd.hold(unit);
        else crowd.approach(unit, 20, 20, 1.6);
      }
    });
    const ring = units.filter((unit) => mover.motion[unit] === HOLDING);
    expect(ring.length).toBeGreaterThanOrEqual(11);
    expect(ring.filter((unit) => body.x[unit] > 20).length).toBeGreaterThanOrEqual(5);
    expect(overlap(ring)).toBeLessThan(0.35);
  });

  it('stops at the near side of a building', () => {
    const { crowd, body, wall, spawn, finish, distance } = createScene();
    wall(18, 18, 4, 4);
    const unit = spawn(30, 30);
    crowd.approach(unit, 20, 20, 2.6);
    finish(100);
    expect(distance(unit, 20, 20)).toBeLessThanOrEqual(2.6);
    expect(Math.min(body.x[unit], body.y[unit])).toBeGreaterThan(20);
  });

  it('catches a slower unit beyond a wall, with few searches', () => {
    const { crowd, body, grid, wall, spawn, run, distance } = createScene();
    wall(20, 0, 2, 20);
    const quarry = spawn(25, 5, { team: 1, speed: 0.08 });
    const hunter = spawn(15, 5);
    crowd.resume(quarry, 60, 25);
    run(450, () => crowd.approach(hunter, body.x[quarry], body.y[quarry], 1));
    expect(distance(hunter, body.x[quarry], body.y[quarry])).toBeLessThan(1.3);
    expect(grid.searches).toBeLessThan(4);
  });

  it('rests, and seldom tries again, when it can get no nearer', () => {
    const { crowd, mover, body, grid, wall, spawn, run, finish } = createScene();
    wall(20, 0, 8, 64);
    const unit = spawn(10, 10);
    const call = () => crowd.approach(unit, 35, 10, 1);
    finish(100, call);
    run(10, call);
    expect(mover.motion[unit]).toBe(RESTING);
    expect(body.x[unit]).toBeCloseTo(19.6);
    run(200, call);
    expect(grid.searches).toBeLessThan(8);
  });
});

it('flies over walls, keeps fliers apart, and holds them on the map', () => {
  const { crowd, body, wall, army, run, finish, overlap } = createScene();
  wall(20, 0, 44, 64);
  const fliers = army(10, 10, 3, 3, { flies: true, speed: 0.3 });
  crowd.send(fliers, 100, -5);
  finish(250);
  run(60);
  for (const flier of fliers) {
    expect(body.x[flier]).toSatisfy((x) => x > 58 && x < 63.61);
    expect(body.y[flier]).toSatisfy((y) => y > 0.39 && y < 6);
  }
  expect(overlap(fliers)).toBe(0);
});

it('keeps under 48 bytes a unit', () => {
  const bytes = Object.values(moverFields).map(({ storage }) => Number(storage.slice(1)) / 8);
  expect(bytes.reduce((sum, size) => sum + size)).toBeLessThan(48);
});

it('says what is wrong with bad arguments', () => {
  const { crowd, grid, world, spawn } = createScene();
  const unit = spawn(5, 5);
  expect(() => crowd.send([unit], 9, 9, { formation: 'ring' })).toThrow(/flock, line, box, wedge/);
  expect(() => crowd.resume(unit, Number.NaN, 9)).toThrow(/position in tiles/);
  expect(() => crowd.approach(unit, 9, 9, Number.NaN)).toThrow(/distance in tiles/);
  expect(() => routeStore(0)).toThrow(/1 to 4095/);
  expect(
    () => new Crowd(grid, { body: world.body, mover: world.mover, routes: { width: 8, height: 8 } }),
  ).toThrow(/routeStore/);
});
