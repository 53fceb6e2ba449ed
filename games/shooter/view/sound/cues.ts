import type { Entity } from 'tickwork/sim';
import { weaponField } from '../../data/weapons.ts';
import { Action, type View } from '../../sim/schema.ts';
import { busyShare } from '../../sim/weapons/handling.ts';
import { LAST_SECONDS, secondsUntil, verdictOf } from '../hud/standings.ts';
import type { Speaker } from './field.ts';
import { CUES, DRY_FIRE, RELOADS, ROUND } from './recipes.ts';

/** The sounds in the player's own head that follow from the state: the round, a new life, and the weapon in hand. */
export class Cues {
  private readonly speaker: Speaker;
  private stage: keyof typeof ROUND | undefined;
  private seconds = 0;
  private life: number | undefined;
  private reloaded = 0;
  private wasFiring = false;

  constructor(speaker: Speaker) {
    this.speaker = speaker;
  }

  update(view: View, soldier: Entity, isFiring: boolean): void {
    this.followRound(view, soldier);
    this.followWeapon(view, soldier, isFiring);
    if (view.life.number[soldier] !== this.life) this.speaker.play(CUES.spawn);
    this.life = view.life.number[soldier];
  }

  private followRound(view: View, soldier: Entity): void {
    const stage = verdictOf(view, soldier) ?? 'start';
    const seconds = secondsUntil(view, view.round.endTick);
    if ((stage === 'start') !== (this.stage === 'start')) this.speaker.play(ROUND[stage]);
    else if (stage === 'start' && seconds < this.seconds && seconds <= LAST_SECONDS)
      this.speaker.play(CUES.second);
    this.stage = stage;
    this.seconds = seconds;
  }

  /** A reload is heard part by part, so one that is given up falls silent. */
  private followWeapon(view: View, soldier: Entity, isFiring: boolean): void {
    const { gear, pose } = view;
    const isReloading = pose.isAlive[soldier] === 1 && gear.action[soldier] === Action.reloading;
    const reloaded = isReloading ? busyShare(view, soldier) : 0;
    for (const [share, recipe] of RELOADS[weaponField.names[gear.weapon[soldier]]])
      if (this.reloaded < share && share <= reloaded) this.speaker.play(recipe);
    if (this.reloaded > 0 && isReloading && isFiring && !this.wasFiring) this.speaker.play(DRY_FIRE);
    this.reloaded = reloaded;
    this.wasFiring = isFiring;
  }
}
