import type * as Rapier from '@dimforge/rapier3d';
import { Ragdolls } from 'tickwork/three';
import type { Model } from '../art/model.ts';
import type { Land } from '../stage/land.ts';
import { SAMPLES_PER_TILE } from '../stage/relief.ts';
import type { Death } from '../stage/stage.ts';
import { Actor, type Cast } from './cast.ts';

const LIFE_MS = 7000;
const SINK_MS = 2000;
const SINK_TILES = 0.9;
/** With fewer, a model's own fall looks better. */
const MIN_BONES = 4;
const PUSH_SPEED = 5;
const LIFT_SPEED = 2.8;

function groundOf({ ColliderDesc }: typeof Rapier, land: Land): Rapier.ColliderDesc {
  const { side } = land;
  const cells = side * SAMPLES_PER_TILE;
  const heights = new Float32Array((cells + 1) ** 2);
  for (let column = 0, at = 0; column <= cells; column++)
    for (let row = 0; row <= cells; row++)
      heights[at++] = land.heightAt(column / SAMPLES_PER_TILE, row / SAMPLES_PER_TILE);
  return ColliderDesc.heightfield(cells, cells, heights, { x: side, y: 1, z: side }).setTranslation(
    side / 2,
    0,
    side / 2,
  );
}

/** The ragdolls of one map, which tumble down its cliffs, lie a while and sink. */
export class Fallen {
  private readonly dolls: Ragdolls<{ model: Model; colour: number }>;
  private readonly actor = new Actor();

  constructor(rapier: typeof Rapier, land: Land) {
    this.dolls = new Ragdolls(rapier, { lifeMs: LIFE_MS });
    this.dolls.world.createCollider(groundOf(rapier, land));
  }

  take({ model, x, y, height, facing, push, colour }: Death, nowMs: number): boolean {
    if (model.bones.length < MIN_BONES) return false;
    // It takes more to topple the tall.
    const speed = PUSH_SPEED * Math.sqrt(model.height);
    const thrown = { x: Math.cos(push) * speed, y: LIFT_SPEED, z: Math.sin(push) * speed };
    this.dolls.advanceTo(nowMs);
    return this.dolls.add(
      model,
      { x, y: height + 0.03, z: y, yaw: -facing, push: thrown },
      { model, colour },
    );
  }

  draw(cast: Cast, nowMs: number): void {
    const { actor, dolls } = this;
    dolls.advanceTo(nowMs);
    for (const { tag, pose, bornMs } of dolls.all) {
      actor.y = -SINK_TILES * Math.max(0, 1 - (bornMs + LIFE_MS - nowMs) / SINK_MS);
      actor.pose = pose;
      actor.colour = tag.colour;
      cast.draw(tag.model, actor);
    }
  }

  dispose(): void {
    this.dolls.dispose();
  }
}
