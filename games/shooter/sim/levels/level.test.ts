import { Simulation } from 'tickwork/sim';
import { expect, test, vi } from 'vitest';
import { BODY } from '../../data/soldier.ts';
import { withoutBots } from '../../testing/scene.ts';
import { contentOf, levelOf } from './catalogue.ts';
import { buildLevel } from './level.ts';
import { planRange } from './range.ts';
import { box, cylinder, ramp, stairs } from './solids.ts';

// A baked level: the range, with one spawn, and a ladder that does not say which way it faces.
vi.mock('tickwork/levels', () => ({
  LEVELS: {
    dropped: {
      get value() {
        const { mesh, ladders } = buildLevel(planRange());
        const spawns = [{ x: 0, y: 0, z: 0, yaw: 0, team: -1 }];
        return { mesh, spawns, ladders: ladders.map(({ min, max }) => ({ min, max })) };
      },
    },
  },
}));

test('a baked level is a map, which is loaded first, and whose ladders face their landings', () => {
  expect([contentOf({ map: 'dropped' }).length, contentOf({ map: 'range' }).length]).toEqual([1, 0]);
  expect(levelOf({ options: { map: 'dropped' } }).ladders[0].yaw).toBe(planRange().ladders[0].yaw);
});

test('those who have to share a spawn come apart', () => {
  const simulation = new Simulation(withoutBots, { options: { map: 'dropped' } });
  const players = [0, 1, 2];
  const input = { forward: 0, right: 0, yaw: 0, pitch: 0, weapon: 'carbine' };
  simulation.step({ commands: players.map((player) => ({ type: 'join', player })) });
  for (let tick = 0; tick < 60; tick++)
    simulation.step({ moves: players.map((player) => ({ player, input })) });
  const { x, z } = simulation.world.pose;
  for (const [a, b] of [
    [0, 1],
    [0, 2],
    [1, 2],
  ])
    expect(Math.hypot(x[a] - x[b], z[a] - z[b])).toBeGreaterThan(2 * BODY.radius - 0.05);
});

test('a ray learns the surface of the solid that it meets', () => {
  const { mesh, surfaceOf } = buildLevel(planRange());
  const below = (x, z) => {
    const hit = {};
    mesh.raycast(x, 20, z, 0, -1, 0, 30, hit);
    return surfaceOf(hit.triangle);
  };
  expect([below(0, 0), below(14, 6), below(14, -24)]).toEqual(['concrete', 'wood', 'metal']);
});

/** It comes out right only if the solid is closed and every triangle faces outwards. */
function volumeOf({ triangles }) {
  let sum = 0;
  for (let at = 0; at < triangles.length; at += 9) {
    const [ax, ay, az, bx, by, bz, cx, cy, cz] = triangles.slice(at, at + 9);
    sum += ax * (by * cz - bz * cy) + ay * (bz * cx - bx * cz) + az * (bx * cy - by * cx);
  }
  return sum / 6;
}

test('solids are closed and face outwards', () => {
  const bounds = [
    [1, 2, 3],
    [3, 3, 6],
  ];
  expect(volumeOf(box('steel', ...bounds))).toBeCloseTo(6);
  expect(volumeOf(cylinder('steel', [1, 2, 3], 1, 2, 4))).toBeCloseTo(4);
  for (const rise of ['+x', '-x', '+z', '-z']) {
    expect(volumeOf(ramp('steel', ...bounds, rise))).toBeCloseTo(3);
    expect(stairs('steel', ...bounds, rise).reduce((sum, step) => sum + volumeOf(step), 0)).toBeCloseTo(3.75);
  }
});
