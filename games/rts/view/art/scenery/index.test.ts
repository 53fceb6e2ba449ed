import { describe, expect, it } from 'vitest';
import { KINDS } from '../../../data/catalogue.ts';
import { biomeField, MINE_TILES } from '../../../sim/map/terrain.ts';
import { missileModel, sceneryModel, VARIANTS } from './index.ts';

const isSound = ({ positions, normals, colours, poses }) =>
  positions.length > 0 && [positions, normals, colours, poses].every((array) => array.every(Number.isFinite));
const reachOf = ({ positions }) => Math.max(...positions.filter((_, index) => index % 3 !== 1).map(Math.abs));

describe.each(biomeField.names)('the %s', (biome) => {
  it('has different trees, each light enough to make a forest of', () => {
    const trees = Array.from({ length: VARIANTS }, (_, variant) => sceneryModel('tree', biome, variant));
    expect(new Set(trees.map(({ positions }) => positions.join())).size).toBe(VARIANTS);
    for (const tree of trees) expect(tree.positions.length / 9).toBeLessThanOrEqual(100);
    expect(trees.every(isSound)).toBe(true);
  });

  it('has all other scenery, and keeps each model', () => {
    for (const name of [
      'stump',
      'mine',
      'rock',
      'bush',
      'rubble',
      'scaffold',
      'goldLoad',
      'woodLoad',
    ] as const) {
      expect(isSound(sceneryModel(name, biome)), name).toBe(true);
      expect(sceneryModel(name, biome, VARIANTS)).toBe(sceneryModel(name, biome));
    }
  });

  it('keeps mines, scaffolds and rubble to their plots', () => {
    expect(reachOf(sceneryModel('mine', biome))).toBeLessThanOrEqual(MINE_TILES / 2);
    expect(reachOf(sceneryModel('scaffold', biome))).toBeLessThanOrEqual(1);
    expect(reachOf(sceneryModel('rubble', biome))).toBeLessThanOrEqual(1);
  });
});

it('has a model of every missile that is shot', () => {
  const missiles = KINDS.all.flatMap(({ weapon }) => weapon?.missile ?? []);
  expect(missiles.filter((missile) => !isSound(missileModel(missile)))).toEqual([]);
});
