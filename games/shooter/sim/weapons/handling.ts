import { asSent, type Entity, math } from 'tickwork/sim';
import { weaponAt, weaponField } from '../../data/weapons.ts';
import { ticksIn } from '../limits.ts';
import { Action, armsFields, type Input, type View, type World } from '../schema.ts';

/** Whether it is drawing or reloading, and so cannot fire. */
export const isBusy = ({ arms }: View, soldier: Entity): boolean => arms.busyTicks[soldier] > 0;

/** How far the player's own soldier is through a reload or a draw, from 0 to 1. */
export function busyShare({ gear, arms }: View, soldier: Entity): number {
  const { reloadSeconds, drawSeconds } = weaponAt(gear.weapon[soldier]);
  const seconds = gear.action[soldier] === Action.reloading ? reloadSeconds : drawSeconds;
  return 1 - arms.busyTicks[soldier] / ticksIn(seconds);
}

/** Switches, reloads, and raises or lowers the sights. Switching gives up a reload, which then has to start again. */
export function handleWeapon(world: World, soldier: Entity, input: Input, sprints: boolean): void {
  const { gear, arms } = world;
  const weapon = weaponAt(weaponField.index[input.weapon]);
  const rounds = world.rounds[input.weapon];
  if (gear.weapon[soldier] !== weaponField.index[input.weapon]) {
    gear.weapon[soldier] = weaponField.index[input.weapon];
    arms.sights[soldier] = 0;
    begin(world, soldier, Action.drawing, weapon.drawSeconds);
  } else if (isBusy(world, soldier)) {
    arms.busyTicks[soldier]--;
    if (!isBusy(world, soldier) && gear.action[soldier] === Action.reloading)
      rounds[soldier] = weapon.magazine;
  }

  if (!isBusy(world, soldier)) {
    const reloads = rounds[soldier] === 0 || (input.reload && rounds[soldier] < weapon.magazine);
    if (reloads) begin(world, soldier, Action.reloading, weapon.reloadSeconds);
    else gear.action[soldier] = sprints ? Action.sprinting : Action.ready;
  }

  const change = (input.sights && !isBusy(world, soldier) ? 1 : -1) / ticksIn(weapon.sights.seconds);
  arms.sights[soldier] = asSent(armsFields.sights, math.clamp(arms.sights[soldier] + change, 0, 1));
}

function begin({ gear, arms }: World, soldier: Entity, action: number, seconds: number): void {
  gear.action[soldier] = action;
  arms.busyTicks[soldier] = ticksIn(seconds);
  arms.keptPitch[soldier] = 0;
}
