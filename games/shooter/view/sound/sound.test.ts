import { renderSound } from 'tickwork/audio';
import { expect, test } from 'vitest';
import { WEAPONS } from '../../data/weapons.ts';
import { ticksIn } from '../../sim/limits.ts';
import { startMatch } from '../../testing/match.ts';
import { place } from '../../testing/scene.ts';
import { Cues } from './cues.ts';
import { Field } from './field.ts';
import * as recipes from './recipes.ts';

const { CUES, DRY_FIRE, IMPACTS, NEAR_MISS, RELOADS, ROUND, RUNG, SHOTS, STEPS } = recipes;

/** The listener stands on the range, 10 m south of its wall's east end. */
function listen() {
  const match = startMatch();
  const played = [];
  const speaker = { play: (recipe, playing) => played.push({ recipe, ...playing }) };
  place(match.world, match.soldier, -9, 0, -10);
  const field = new Field(speaker, { x: -9, y: 1.64, z: -10 }, { view: match.world, avatar: match.soldier });
  const during = (act) => {
    played.length = 0;
    act();
    return [...played];
  };
  return { ...match, field, cues: new Cues(speaker), during };
}

const recipesOf = (played) => played.map(({ recipe }) => recipe);
const SOUTHWARDS = { weapon: 'carbine', yaw: Math.PI, pitch: 0, spread: 0, seed: 0 };

test('a shot is near or far, muffled by a wall, and whistles past only if it is an enemy’s and gets there', () => {
  const { world, enemy, mate, field, during } = listen();
  const shoot = (shooter, x, z) => {
    place(world, shooter, x, 0, z);
    return during(() => field.shot(shooter, SOUTHWARDS));
  };
  expect(recipesOf(shoot(enemy, -8.5, -15))).toEqual([SHOTS.carbine.near, IMPACTS.concrete, NEAR_MISS]);
  expect(recipesOf(shoot(mate, -8.5, -15))).not.toContain(NEAR_MISS);
  const [open, hidden] = [shoot(enemy, 5, -30), shoot(enemy, -9, -30)];
  expect(recipesOf([...open, ...hidden])).not.toContain(NEAR_MISS);
  expect([open[0].recipe, hidden[0].recipe]).toEqual([SHOTS.carbine.far, SHOTS.carbine.far]);
  expect([open[0].muffle, hidden[0].muffle]).toEqual([undefined, expect.any(Number)]);
});

test('an unseen enemy is heard where the rules say', () => {
  const { field, during } = listen();
  const [{ at, muffle }] = during(() => field.heard('step', Math.PI / 2, 2));
  expect([at.x, at.z]).toEqual([expect.closeTo(-16), expect.closeTo(-10)]);
  expect(muffle).toBeGreaterThan(0);
});

test('a footfall is that of its surface, and a sneak’s is silent', () => {
  const { world, enemy, field, during } = listen();
  const stepWith = (pose) => {
    world.add(enemy, 'pose', { pace: 1, footing: 'ground', stride: 1.5, ...pose });
    field.update();
    world.pose.stride[enemy] = 1.7;
    return recipesOf(during(() => field.update()));
  };
  expect(stepWith({ x: 14, y: 0.9, z: 6 })).toEqual([STEPS.wood]);
  expect(stepWith({ x: 14, y: 8, z: -24 })).toEqual([STEPS.metal]);
  expect(stepWith({ footing: 'ladder', pace: 0.3 })).toEqual([RUNG]);
  expect(stepWith({ pace: 0.5 })).toEqual([]);
});

test('a reload is heard part by part, and the trigger clicks once meanwhile', () => {
  const { world, soldier, cues, during } = listen();
  cues.update(world, soldier, false);
  world.add(soldier, 'gear', { action: 'reloading' });
  const played = during(() => {
    for (let left = ticksIn(WEAPONS.carbine.reloadSeconds); left > 0; left--) {
      world.arms.busyTicks[soldier] = left;
      cues.update(world, soldier, left < 100);
    }
  });
  expect(recipesOf(played)).toEqual([DRY_FIRE, ...RELOADS.carbine.map(([, recipe]) => recipe)]);
});

test('a round starts, counts its last seconds and ends', () => {
  const { world, soldier, cues, during } = listen();
  const played = during(() => {
    for (let left = ticksIn(12); left > 0; left--) {
      world.round.endTick = world.tick + left;
      cues.update(world, soldier, false);
    }
    Object.assign(world.round, { phase: 'intermission', winner: 1 });
    for (let frame = 0; frame < 3; frame++) cues.update(world, soldier, false);
  });
  expect(recipesOf(played)).toEqual([ROUND.start, CUES.spawn, ...Array(10).fill(CUES.second), ROUND.defeat]);
});

test('every recipe is audible and does not clip', () => {
  const gather = (tree) => (tree.layers ? [tree] : Object.values(tree).flatMap(gather));
  for (const recipe of new Set(gather(recipes))) {
    const peak = renderSound(recipe).reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
    expect(peak).toBeGreaterThan(0.01);
    expect(peak).toBeLessThan(0.91);
  }
});
