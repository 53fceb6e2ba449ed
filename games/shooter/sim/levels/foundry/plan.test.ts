import { createRandom } from 'tickwork/sim';
import { describe, expect, it } from 'vitest';
import { BODY } from '../../../data/soldier.ts';
import { buildLevel } from '../level.ts';
import { planFoundry } from './plan.ts';

const { mesh, spawns, ladders, lanes } = buildLevel(planFoundry());
const GRID_METRES = 0.5;
/** A jump's height, and the radius by which a capsule catches a ledge above that. */
const JUMP_METRES = 1.4;
const EYE_METRES = BODY.height - BODY.brow;

interface Place {
  x: number;
  y: number;
  z: number;
  comesFrom: Place[];
}

/** Every place that a soldier can reach from a spawn by walking, jumping, falling and climbing, on a grid. */
function explore(): Place[] {
  const places = new Map<string, Place>();
  const { radius, crouchedHeight: height } = BODY;
  const land = (x: number, top: number, z: number, from?: Place) => {
    const y = top - mesh.sweepCapsule(x, top, z, radius, height, 0, -1, 0, 20);
    if (!Number.isFinite(y)) throw new Error(`There is no floor at ${x}, ${z}.`);
    const key = `${x} ${Math.round(y * 20)} ${z}`;
    if (!places.has(key)) places.set(key, { x, y, z, comesFrom: [] });
    if (from) places.get(key)?.comesFrom.push(from);
  };
  land(32, 0.1, 0);
  for (const place of places.values()) {
    const { x, y, z } = place;
    const ladder = ladders.find(({ min, max }) => Math.hypot(x - (min[0] + max[0]) / 2, z - min[2]) < 0.6);
    const reach = ladder && y < 1 ? ladder.max[1] + 0.1 : JUMP_METRES;
    const rise = Math.min(reach, mesh.sweepCapsule(x, y, z, radius, height, 0, 1, 0, reach) - 0.01);
    for (const [dx, dz] of [
      [1, 0],
      [-1, 0],
      [0, 1],
      [0, -1],
    ])
      for (const top of [y + 0.02, y + rise])
        if (mesh.sweepCapsule(x, top, z, radius, height, dx, 0, dz, GRID_METRES) === Infinity)
          land(x + dx * GRID_METRES, top, z + dz * GRID_METRES, place);
  }
  return [...places.values()];
}

describe('the foundry', () => {
  const places = explore();

  it('is the same from either end', () => {
    const random = createRandom(1);
    for (let ray = 0; ray < 2000; ray++) {
      const [from, to] = [0, 1].map(() => places[Math.floor(random.range(0, places.length))]);
      const sees = (side: number) =>
        mesh.isClear(
          side * from.x,
          from.y + EYE_METRES,
          from.z + 0.013,
          side * to.x,
          to.y + 0.93,
          to.z + 0.027,
        );
      expect(sees(-1)).toBe(sees(1));
    }
    const [west, east] = [0, 1].map((team) => spawns.filter((spawn) => spawn.team === team));
    expect(west.map(({ x, z }) => [-x, z])).toEqual(east.map(({ x, z }) => [x, z]));
    expect(west.length).toBeGreaterThanOrEqual(5);
  });

  it('lets nobody onto a roof or an outer wall', () => {
    const tooHigh = places.filter(({ x, y, z }) => y > (z > 8 || Math.abs(x) > 21 ? 3.4 : 5.8));
    expect(tooHigh.map(({ x, y, z }) => [x, y, z])).toEqual([]);
  });

  it('has a way back from everywhere', () => {
    const returning = new Set([places[0]]);
    for (const { comesFrom } of returning) for (const place of comesFrom) returning.add(place);
    expect(places.filter((place) => !returning.has(place)).map(({ x, y, z }) => [x, y, z])).toEqual([]);
  });

  it('has room at every spawn, and joins them to each other and to the lanes', () => {
    for (const { x, y, z } of spawns) {
      expect(mesh.fitsCapsule(x, y, z, BODY.radius + 0.3, BODY.height)).toBe(true);
      expect(places.some((it) => Math.hypot(it.x - x, it.y - y, it.z - z) < GRID_METRES)).toBe(true);
    }
    for (const { min, max } of lanes)
      expect(places.some(({ x, z }) => x === 0 && z > min[2] && z < max[2])).toBe(true);
  });

  it('shows no team spawn to anyone outside the bays', () => {
    const outside = places.filter(({ x }) => x > 0 && x < 27);
    for (const { x, y, z } of spawns.filter(({ team }) => team === 1))
      expect(outside.some((it) => mesh.isClear(it.x, it.y + EYE_METRES, it.z, x, y + EYE_METRES, z))).toBe(
        false,
      );
  });

  it('has a line for the rifle in the yard, one for the carbine in the hall, and none long in the passage', () => {
    expect(mesh.isClear(-19, EYE_METRES, 22, 19, EYE_METRES, 22)).toBe(true);
    expect(mesh.isClear(-15, EYE_METRES, -4, 15, EYE_METRES, -4)).toBe(true);
    for (let z = -12.9; z < -8; z += 0.2)
      expect(mesh.isClear(-10, EYE_METRES, z, 10, EYE_METRES, z)).toBe(false);
  });
});
