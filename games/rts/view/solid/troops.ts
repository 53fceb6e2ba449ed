import { FRAMES_PER_CLIP } from '../art/model.ts';
import { Form } from '../stage/figures.ts';
import type { Stage } from '../stage/stage.ts';
import { Actor, type Cast } from './cast.ts';
import { Ball, type Lens } from './lens.ts';
import type { Decals } from './overlay/decals.ts';

/** Room for the shadow of what stands just off the screen, for each tile of its height. */
const SHADOW_REACH = 1.3;

const actor = new Actor();
const ball = new Ball();

/** Draws those of the stage's figures that are in view, each over a patch of shade that seats it on the ground. */
export function drawFigures({ figures }: Stage, lens: Lens, solid: Cast, sheer: Cast, decals: Decals): void {
  for (let it = 0; it < figures.count; it++) {
    const model = figures.model[it];
    const form = figures.form[it];
    const tall = model.height * figures.scale[it];
    ball.x = figures.x[it];
    ball.y = figures.height[it];
    ball.z = figures.y[it];
    ball.radius = 1 + figures.radius[it] * 1.5 + tall * SHADOW_REACH;
    if (!lens.sees(ball)) continue;

    actor.x = ball.x;
    // What is not yet built of a building is still under the ground.
    actor.y = ball.y - (1 - figures.progress[it]) * tall;
    actor.z = ball.z;
    actor.yaw = -figures.facing[it];
    actor.pitch = figures.pitch[it];
    actor.scale = figures.scale[it];
    actor.frame = figures.clip[it] * FRAMES_PER_CLIP + figures.phase[it] * (FRAMES_PER_CLIP - 1);
    actor.colour = figures.colour[it];
    actor.tint = figures.tint[it];
    actor.flash = figures.flash[it];
    actor.opacity = figures.opacity[it];
    actor.emphasis = form === Form.unit ? 1 : 0.3;
    (actor.opacity < 1 ? sheer : solid).draw(model, actor);
    if (form <= Form.remembered) decals.shade(figures, it);
  }
}
