import { describe, expect, it } from 'vitest';
import { KINDS } from '../../../data/catalogue.ts';
import { modelOf } from '../index.ts';
import { STRIKE_PHASE } from '../model.ts';
import { paintModel } from '../paint/index.ts';

const buildings = KINDS.all.filter(({ tiles }) => tiles > 0);
const total = (values) => values.reduce((sum, value) => sum + value, 0);
const looksAlike = (kind, first, second) =>
  Buffer.from(paintModel(modelOf(kind), 12, first).pixels).equals(
    Buffer.from(paintModel(modelOf(kind), 12, second).pixels),
  );
const alphaOf = (pixels) => total(pixels.filter((_, index) => index % 4 === 3));

it('gives every building a model of its own', () => {
  const fingerprints = new Set(buildings.map((kind) => total(modelOf(kind).positions)));
  expect(fingerprints.size).toBe(buildings.length);
});

describe.each(buildings)('$name', (kind) => {
  it('is made of finite numbers, within its budget of triangles', () => {
    const { positions, normals, colours, traits, poses } = modelOf(kind);
    expect([positions, normals, colours, traits, poses].every((array) => array.every(Number.isFinite))).toBe(
      true,
    );
    expect(positions.length / 9).toBeLessThanOrEqual(kind.role === 'hall' ? 2500 : 1500);
  });

  it('fills its footprint and does not spill over', () => {
    const { positions } = modelOf(kind);
    const reach = positions.reduce(
      (most, value, index) => (index % 3 === 1 ? most : Math.max(most, Math.abs(value))),
      0,
    );
    expect(reach).toBeLessThanOrEqual(kind.tiles / 2);
    expect(reach).toBeGreaterThan(kind.tiles / 2 - 0.2);
  });

  it("shows its owner's colour to the camera", () => {
    const { pixels, teamPixels } = paintModel(modelOf(kind), 12);
    expect(alphaOf(teamPixels) / alphaOf(pixels)).toBeGreaterThan(0.08);
  });

  it('moves while idle', () => {
    expect(looksAlike(kind, { phase: 0 }, { phase: 0.3 })).toBe(false);
  });
});

it.each(buildings.filter(({ weapon }) => weapon))('$name is seen to shoot', (kind) => {
  expect(looksAlike(kind, { phase: STRIKE_PHASE }, { clip: 'attack', phase: STRIKE_PHASE })).toBe(false);
});
