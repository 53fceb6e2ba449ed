import { PerspectiveCamera, Scene as ThreeScene } from 'three';
import { NONE } from 'tickwork/sim';
import { expect, test, vi } from 'vitest';
import { aimAt, Scene } from '../../testing/scene.ts';
import { Hands } from '../world/hands.ts';
import { createActors } from './index.ts';

/** Gives a person actors, in a world that has no canvas. */
function watch({ room }) {
  const camera = new PerspectiveCamera(120);
  const hands = new Hands();
  const world = {
    scene: new ThreeScene(),
    camera: camera.add(hands),
    hands,
    shownQuality: 'low',
    flash: vi.fn(),
    prepare() {},
  };
  const actors = createActors(room, world);
  const shots = [];
  room.onFrame((view, elapsedMs) => {
    const shot = actors.killCam(view, elapsedMs);
    if (shot) shots.push({ ...shot });
    camera.position.set(view.pose.x[room.avatar], 1.6, view.pose.z[room.avatar] + 10);
    actors.update(view, elapsedMs, { soldier: shot ? NONE : room.avatar, yaw: 0, pitch: 0 });
  });
  const countsIn = (group) => group.children.map(({ geometry }) => geometry.instanceCount);
  const parts = () => world.scene.children[0].children;
  return {
    actors,
    world,
    shots,
    bodies: () => countsIn(parts()[0]).slice(0, 2),
    held: () => countsIn(hands.children[0]).slice(0, 3),
    marks: () => parts()[1].geometry.instanceCount,
  };
}

async function duel() {
  const scene = new Scene();
  const shooter = await scene.join(0, 0, 0);
  const victim = await scene.join(0, 0, -6);
  return { scene, shooter, victim };
}

test('a player sees their weapon and the enemy, and a miss lights the room and marks the floor for a while', async () => {
  const { scene, shooter } = await duel();
  const { actors, world, bodies, held, marks } = watch(shooter);
  shooter.controls = { weapon: 'shotgun', pitch: -0.8 };
  await scene.run(0.6);
  expect([bodies(), held(), marks()]).toEqual([[0, 1], [0, 1, 0], 0]);
  shooter.controls.fire = true;
  await scene.run(0.9);
  expect([marks(), world.flash.mock.calls.length]).toEqual([9, 1]);

  actors.isCalm = true;
  shooter.controls.fire = false;
  await scene.run(0.1);
  shooter.controls.fire = true;
  await scene.run(0.1);
  expect([marks(), world.flash.mock.calls.length]).toEqual([18, 1]);

  actors.dispose();
  expect([world.scene.children, world.hands.children]).toEqual([[], []]);
});

test('the dead see their own body fall, then look at their killer, until they return', async () => {
  const { scene, shooter, victim } = await duel();
  const { shots, bodies, held } = watch(victim);
  shooter.controls = { weapon: 'marksman', sights: true };
  await scene.run(1);
  Object.assign(shooter.controls, aimAt(scene.world, shooter.soldier, { x: 0, y: 1.64, z: -6 }), {
    fire: true,
  });
  await scene.run(2);
  expect([bodies(), held()]).toEqual([
    [1, 1],
    [0, 0, 0],
  ]);
  expect([...new Set(shots.map(({ subject }) => subject))]).toEqual([victim.soldier, shooter.soldier]);
  const { x, z, yaw } = shots.at(-1);
  expect(Math.cos(yaw - Math.atan2(x, z))).toBeGreaterThan(0.999);

  await scene.run(1.5);
  const count = shots.length;
  await scene.run(0.2);
  expect([shots.length, held()]).toEqual([count, [1, 0, 0]]);
});
