import type { Mixer, Playing, Recipe } from 'tickwork/audio';
import { type Entity, math } from 'tickwork/sim';
import { MAX_SHOT_METRES, WEAPONS, type WeaponName } from '../../data/weapons.ts';
import { levelOf } from '../../sim/levels/catalogue.ts';
import type { Surface } from '../../sim/levels/solids.ts';
import { areEnemies } from '../../sim/match/teams.ts';
import { Action, Footing, type Sound, type View } from '../../sim/schema.ts';
import { metresOf } from '../../sim/senses/hearing.ts';
import { eyeHeightAt } from '../../sim/skeleton.ts';
import { aimPellet, type Shot, type Vector } from '../../sim/weapons/spread.ts';
import { DRAW, FLESH, IMPACTS, LANDING, NEAR_MISS, RUNG, SHOTS, STEPS, UNLATCH } from './recipes.ts';

export type Speaker = Pick<Mixer, 'play'>;
type Placing = Playing & { readonly at: Vector; readonly gain: number };

/** What a wall in the way leaves of a sound. */
export const THROUGH_WALL = { gain: 0.65, muffle: 0.55 } as const;
const FAR_METRES = 16;
/** A shot carries farther than a step. */
const SHOT_REACH_METRES = 10;
const NEAR_MISS_METRES = 1.5;
const SOUNDED_PELLETS = 2;
/** The `pace` of the fastest walk that the rules keep silent. */
const QUIET_PACE = 0.55;
const OWN_STEP_GAIN = 0.5;

const distance = (a: Vector, b: Vector): number => math.hypot(a.x - b.x, a.y - b.y, a.z - b.z);
const along = (from: Vector, direction: Vector, metres: number): Vector => ({
  x: from.x + direction.x * metres,
  y: from.y + direction.y * metres,
  z: from.z + direction.z * metres,
});

export const isInTheOpen = (view: View, ear: Vector, { x, y, z }: Vector): boolean =>
  levelOf(view).mesh.isClear(ear.x, ear.y, ear.z, x, y, z);

/** The sounds that have a place: shots and where they strike, feet, and the handling of weapons. */
export class Field {
  private readonly speaker: Speaker;
  private readonly ear: Vector;
  private readonly match: { readonly view: View; readonly avatar: Entity };
  private readonly struck = { normalX: 0, normalY: 0, normalZ: 0, triangle: 0 };
  /** How each soldier was on the last frame. */
  private readonly last = new Map<Entity, { isLeftDown: boolean; action: number }>();

  constructor(speaker: Speaker, ear: Vector, match: Field['match']) {
    this.speaker = speaker;
    this.ear = ear;
    this.match = match;
  }

  shot(shooter: Entity, shot: Shot): void {
    if (!this.match.view.has(shooter, 'pose')) return;
    const origin = this.headOf(shooter);
    if (shooter === this.match.avatar) this.speaker.play(SHOTS[shot.weapon].near);
    else this.report(shot.weapon, this.placed(origin));
    for (let pellet = 0; pellet < Math.min(WEAPONS[shot.weapon].pellets, SOUNDED_PELLETS); pellet++)
      this.bullet(shooter, origin, aimPellet(shot, pellet, { x: 0, y: 0, z: 0 }));
  }

  landed(soldier: Entity, speed: number): void {
    if (!this.match.view.has(soldier, 'pose')) return;
    this.playOn(soldier, STEPS[this.surfaceUnder(soldier)]);
    this.playOn(soldier, LANDING, math.clamp(speed / 9, 0.4, 1.6));
  }

  wounded(victim: Entity): void {
    if (this.match.view.has(victim, 'pose')) this.playOn(victim, FLESH);
  }

  /** An enemy who is not in the view, and so is behind something. */
  heard(sound: Sound, bearing: number, band: number): void {
    const at = along(this.ear, { x: -Math.sin(bearing), y: 0, z: -Math.cos(bearing) }, metresOf(band));
    const placing = { at, ...THROUGH_WALL };
    if (sound === 'step') this.speaker.play(STEPS.concrete, placing);
    else if (sound === 'landing') this.speaker.play(LANDING, placing);
    else this.report(sound, placing);
  }

  /** Steps, draws and reloads have no events. They follow from how each soldier has changed. */
  update(): void {
    const { view } = this.match;
    const { pose, gear } = view;
    for (const soldier of view.query('pose')) {
      const isLeftDown = Math.abs(math.wrapAngle(pose.stride[soldier])) < Math.PI / 2;
      const action = gear.action[soldier];
      const last = this.last.get(soldier) ?? { isLeftDown, action };
      if (pose.isAlive[soldier]) {
        if (isLeftDown !== last.isLeftDown) this.step(soldier);
        if (action !== last.action && action === Action.drawing) this.playOn(soldier, DRAW);
        if (action !== last.action && action === Action.reloading) this.playOn(soldier, UNLATCH);
      }
      last.isLeftDown = isLeftDown;
      last.action = action;
      this.last.set(soldier, last);
    }
  }

  forget(soldier: Entity): void {
    this.last.delete(soldier);
  }

  private step(soldier: Entity): void {
    const { footing, pace } = this.match.view.pose;
    const gain = soldier === this.match.avatar ? OWN_STEP_GAIN : 1;
    if (footing[soldier] === Footing.ladder) this.playOn(soldier, RUNG, gain);
    else if (footing[soldier] === Footing.ground && pace[soldier] > QUIET_PACE)
      this.playOn(soldier, STEPS[this.surfaceUnder(soldier)], gain);
  }

  private report(weapon: WeaponName, placing: Placing): void {
    const metres = distance(placing.at, this.ear);
    const gain = placing.gain * math.clamp(metres / 4, 1, SHOT_REACH_METRES / 4);
    this.speaker.play(SHOTS[weapon][metres > FAR_METRES ? 'far' : 'near'], { ...placing, gain });
  }

  private bullet(shooter: Entity, origin: Vector, direction: Vector): void {
    const { ear, struck } = this;
    const { view, avatar } = this.match;
    const level = levelOf(view);
    const { x, y, z } = direction;
    const metres = level.mesh.raycast(origin.x, origin.y, origin.z, x, y, z, MAX_SHOT_METRES, struck);
    // Short of the surface, which would otherwise count as a wall in the way.
    if (metres < Infinity)
      this.speaker.play(
        IMPACTS[level.surfaceOf(struck.triangle)],
        this.placed(along(origin, direction, metres - 0.1)),
      );
    const abreast = (ear.x - origin.x) * x + (ear.y - origin.y) * y + (ear.z - origin.z) * z;
    if (!areEnemies(view, shooter, avatar) || abreast < NEAR_MISS_METRES || abreast > metres) return;
    const nearest = along(origin, direction, abreast);
    if (distance(nearest, ear) < NEAR_MISS_METRES) this.speaker.play(NEAR_MISS, this.placed(nearest));
  }

  private playOn(soldier: Entity, recipe: Recipe, gain = 1): void {
    this.speaker.play(
      recipe,
      soldier === this.match.avatar ? { gain } : this.placed(this.headOf(soldier), gain),
    );
  }

  private placed(at: Vector, gain = 1): Placing {
    if (isInTheOpen(this.match.view, this.ear, at)) return { at, gain };
    return { at, gain: gain * THROUGH_WALL.gain, muffle: THROUGH_WALL.muffle };
  }

  private headOf(soldier: Entity): Vector {
    const { x, y, z, crouch } = this.match.view.pose;
    return { x: x[soldier], y: y[soldier] + eyeHeightAt(crouch[soldier]), z: z[soldier] };
  }

  private surfaceUnder(soldier: Entity): Surface {
    const { view } = this.match;
    const level = levelOf(view);
    const { x, y, z } = view.pose;
    const metres = level.mesh.raycast(x[soldier], y[soldier] + 0.5, z[soldier], 0, -1, 0, 1.5, this.struck);
    return metres < Infinity ? level.surfaceOf(this.struck.triangle) : 'concrete';
  }
}
