import { describe, expect, test } from 'vitest';
import { TriangleMesh } from '../../collide/index.ts';
import { Sketch } from '../gltf/harness.ts';
import { trianglesOf } from '../gltf/triangles.ts';
import { WalkGraph } from '../index.ts';

const BODY = { radius: 0.35, height: 1.8, stepHeight: 0.45, minFloorNormalY: 0.7 };
const ATHLETE = { ...BODY, gravity: 20, jumpSpeed: 6.5, leapSpeed: 3, maxDrop: 4 };

/** Each box is its lowest corner and its size. */
function graphOf(boxes, ladders = [], spawns = [{ x: 1, y: 0, z: 1 }]) {
  const sketch = new Sketch();
  const triangles = boxes.flatMap((box) => [...trianglesOf(sketch.box(box.slice(0, 3), box.slice(3)))]);
  return new WalkGraph({ mesh: new TriangleMesh(new Float32Array(triangles)), ladders, spawns }, ATHLETE);
}

/** A floor 4 m deep, with its top at y. */
const slab = (x, y, width) => [x, y - 0.2, 0, width, 0.2, 4];

function linksBetween(graph, from, to) {
  const goal = graph.spotAt(...to);
  const links = [];
  for (let spot = graph.spotAt(...from); spot !== goal; spot = links.at(-1).to)
    links.push(graph.nextLink(spot, goal));
  return links;
}

const featsBetween = (...route) =>
  linksBetween(...route).flatMap(({ kind }) => (kind === 'walk' ? [] : kind));

describe('a way', () => {
  test('goes through a narrow door, wherever that is in its wall', () => {
    for (const doorZ of [2, 2.1, 2.25, 2.4]) {
      const graph = graphOf([
        slab(0, 0, 8),
        [4, 0, 0, 0.1, 3, doorZ],
        [4, 0, doorZ + 0.9, 0.1, 3, 3.1 - doorZ],
      ]);
      const { to } = linksBetween(graph, [1, 0, 0.5], [7, 0, 0.5]).find((link) => link.to.x > 4);
      expect(Math.abs(to.z - doorZ - 0.45)).toBeLessThan(0.4);
    }
  });

  test('climbs stairs to a floor right above', () => {
    const stairs = Array.from({ length: 10 }, (_, step) => [
      8.6 - 0.4 * step,
      0,
      2,
      0.4,
      0.3 * (step + 1),
      2,
    ]);
    const graph = graphOf([slab(0, 0, 11), slab(0, 3, 5), ...stairs]);
    const links = linksBetween(graph, [1, 0, 1], [1, 3, 1]);
    expect(links.every(({ kind }) => kind === 'walk')).toBe(true);
    expect(Math.max(...links.map(({ to }) => to.x))).toBeGreaterThan(8);
    expect(featsBetween(graph, [4, 3, 1], [6, 0, 1])).toEqual(['drop']);
  });

  test('jumps onto a ledge and over a gap', () => {
    const graph = graphOf([slab(0, 0, 4), [4, 0, 0, 3, 0.8, 4], slab(8.2, 0.8, 3)]);
    expect(featsBetween(graph, [1, 0, 1], [10, 0.8, 1])).toEqual(['jump', 'jump']);
    expect(featsBetween(graph, [10, 0.8, 1], [1, 0, 1])).toEqual(['jump', 'drop']);
  });

  test('takes a ladder both ways, unless that is roofed over', () => {
    const tower = [slab(0, 0, 4), [4, 0, 0, 3, 6, 4]];
    const ladders = [{ min: [3.7, 0, 1.6], max: [4, 6, 2.4], yaw: -Math.PI / 2 }];
    const graph = graphOf(tower, ladders);
    expect(featsBetween(graph, [1, 0, 1], [6, 6, 1])).toEqual(['ladder']);
    expect(featsBetween(graph, [6, 6, 1], [1, 0, 1])).toEqual(['ladder']);
    expect(graphOf([...tower, slab(0, 3, 4)], ladders).spotAt(6, 6, 1)).toBeUndefined();
  });

  test('is the same whatever was asked before', () => {
    const [used, fresh] = [0, 1].map(() => graphOf([slab(0, 0, 8), [3, 0, 1, 1, 2, 2]]));
    for (const goal of used.spots) used.nextLink(used.spots[0], goal);
    const stepsOf = (graph) => graph.spots.map((spot) => graph.nextLink(spot, graph.spots[40])?.to.index);
    expect(stepsOf(used)).toEqual(stepsOf(fresh));
  });
});

describe('a graph', () => {
  test.each([
    ['a pit with no way out', slab(4, -2, 4)],
    ['a ledge too high to jump', [4, 0, 0, 4, 1.6, 4]],
    ['the far side of a wide gap', slab(7, 0, 4)],
  ])('leaves out %s', (_, box) => {
    const { spots } = graphOf([slab(0, 0, 4), box]);
    expect(Math.max(...spots.map(({ x }) => x))).toBeCloseTo(3.7, 0);
    expect(spots.every(({ links }) => links.every(({ to }) => spots[to.index] === to))).toBe(true);
  });

  test('is bounded on a huge level, and has no way between spawns that it did not join', () => {
    const spawns = [-450, 450].map((x) => ({ x, y: 0, z: x }));
    const graph = graphOf([[-500, -1, -500, 1000, 1, 1000]], [], spawns);
    const [here, there] = spawns.map(({ x, y, z }) => graph.spotAt(x, y, z));
    expect(graph.spots).toHaveLength(6000);
    expect([here.isOpen, there.isOpen, graph.nextLink(here, there)]).toEqual([true, true, undefined]);
  });

  test('needs a spawn', () => {
    expect(() => graphOf([slab(0, 0, 4)], [], [])).toThrow(/findSpawns/);
  });
});
