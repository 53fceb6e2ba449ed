import { createRandom } from 'tickwork/sim';
import { describe, expect, test } from 'vitest';
import { WEAPONS } from '../../data/weapons.ts';
import { aimAt, FRAME_RATES, place, Scene } from '../../testing/scene.ts';
import { FULL_TILT } from '../limits.ts';
import { createPose, createSkeleton, eyeHeightAt, Joint, placeJoints, readPose } from '../skeleton.ts';
import { aimPellet } from '../weapons/spread.ts';
import { rayToSkeleton } from './ray.ts';

const jointsOf = (view, soldier) => placeJoints(readPose(view, soldier, createPose()), createSkeleton());
const pointAt = (joints, joint) => ({ x: joints[joint], y: joints[joint + 1], z: joints[joint + 2] });

describe.each(FRAME_RATES)('at %i frames a second', (framesPerSecond) => {
  test('damage goes by zone and by range', async () => {
    const scene = new Scene({ framesPerSecond });
    const ada = await scene.join(0, 0, 10);
    const bob = await scene.join(0, 0, 0);
    const { world } = scene;
    const shoot = async (weapon, metres, joint) => {
      place(world, bob.soldier, 0, 0, 10 - metres);
      world.life.health[bob.soldier] = 255;
      ada.controls = { weapon, sights: true };
      await scene.run(weapon === 'carbine' ? 0.4 : 1);
      const aim = aimAt(world, ada.soldier, pointAt(jointsOf(world, bob.soldier), joint));
      ada.controls = { weapon, sights: true, ...aim, fire: true };
      await scene.run(0.04);
      ada.controls = { weapon, sights: true };
      await scene.run(0.3);
      const hit = ada.heard('hit').at(-1);
      expect(world.life.health[bob.soldier]).toBe(255 - hit.damage);
      return [hit.zone, hit.damage];
    };
    const { carbine, shotgun, marksman } = WEAPONS;
    expect(await shoot('carbine', 10, Joint.head)).toEqual(['head', carbine.damage.head]);
    expect(await shoot('carbine', 10, Joint.pelvis)).toEqual(['body', carbine.damage.body]);
    expect(await shoot('carbine', 10, Joint.leftKnee)).toEqual(['limbs', carbine.damage.limbs]);
    expect(await shoot('carbine', 31.5, Joint.chest)).toEqual([
      'body',
      Math.round(carbine.damage.body * 0.85),
    ]);
    expect(await shoot('carbine', 50, Joint.chest)).toEqual(['body', Math.round(carbine.damage.body * 0.7)]);
    expect(await shoot('shotgun', 2, Joint.chest)).toEqual(['body', 9 * shotgun.damage.body]);
    expect(await shoot('marksman', 45, Joint.head)).toEqual(['head', marksman.damage.head]);
  });

  test('at 150 ms with jitter, shots that are on target on the screen land, and nobody is corrected', async () => {
    const scene = new Scene({ framesPerSecond, latencyMs: 150, jitterMs: 30, seed: framesPerSecond });
    const ada = await scene.join(0, 0, 5);
    const bob = await scene.join(0, 0, -2);
    const { world } = scene;
    await scene.run(0.5);
    const random = createRandom(framesPerSecond);
    const dodge = (soldier, yaw) => ({
      // They drift back to the middle of the range.
      right: (random.chance(0.5 + world.pose.x[soldier] * Math.cos(yaw) * 0.15) ? -1 : 1) * FULL_TILT,
      jump: random.chance(0.2),
      crouch: random.chance(0.2),
    });

    // The shooter traces each shot for itself, through the frame that was on its screen as it fired.
    let screen = null;
    let firedThrough = null;
    const onScreen = [];
    ada.room.onFrame((view) => {
      const { pose, arms } = view;
      const me = ada.soldier;
      const joints = jointsOf(view, bob.soldier);
      const aim = aimAt(
        view,
        me,
        pointAt(joints, random.pick([Joint.head, Joint.chest, Joint.pelvis, Joint.leftKnee])),
      );
      Object.assign(ada.controls, aim, { fire: true, sights: true });
      screen = {
        joints,
        eye: { x: pose.x[me], y: pose.y[me] + eyeHeightAt(pose.crouch[me]), z: pose.z[me] },
        aim: { yaw: aim.yaw + arms.recoilYaw[me], pitch: aim.pitch + arms.recoilPitch[me] },
      };
    });
    ada.onRead = () => {
      firedThrough = screen;
    };
    ada.room.on('shot', (shot) => {
      const { joints, eye, aim } = firedThrough;
      onScreen.push(rayToSkeleton(joints, eye, aimPellet({ ...shot, ...aim }, 0, {}), {}) < Infinity);
    });

    const onServer = [];
    const { magazine } = WEAPONS.carbine;
    const judge = () => {
      if (world.rounds.carbine[ada.soldier] < magazine) onServer.push(world.life.health[bob.soldier] < 100);
      world.rounds.carbine[ada.soldier] = magazine;
      world.life.health[bob.soldier] = 100;
    };
    const corrections = () => [ada, bob].map(({ room }) => room.status().corrections.count);
    const before = corrections();
    for (let turn = 0; turn < 40; turn++) {
      Object.assign(ada.controls, dodge(ada.soldier, 0));
      bob.controls = { ...dodge(bob.soldier, Math.PI), yaw: Math.PI + random.range(-0.5, 0.5) };
      await scene.run(0.4, judge);
    }

    const landed = (wasOnTarget) => onServer.filter((_, shot) => onScreen[shot] === wasOnTarget);
    const [aimed, astray] = [landed(true), landed(false)];
    expect(aimed.length).toBeGreaterThanOrEqual(100);
    expect(aimed.filter(Boolean).length / aimed.length).toBeGreaterThanOrEqual(0.99);
    expect(astray.filter(Boolean).length).toBeLessThanOrEqual(1);
    expect(corrections()).toEqual(before);
  });
});
