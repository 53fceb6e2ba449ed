import type { Device } from 'tickwork/client';
import { type Entity, math } from 'tickwork/sim';
import { type WeaponName, weaponField } from '../../data/weapons.ts';
import { FULL_TILT, MAX_PITCH } from '../../sim/limits.ts';
import type { Input, View } from '../../sim/schema.ts';
import type { ButtonName, Buttons } from './actions.ts';

/** A thumb that is pushed this far forward sprints. */
const SPRINT_TILT = 0.93;
/** One flick of a trackpad is many turns of the wheel, so a further step waits this many ticks. */
const CYCLE_GAP_TICKS = 8;

const AT_REST = {
  forward: 0,
  right: 0,
  jump: false,
  crouch: false,
  sprint: false,
  fire: false,
  sights: false,
  reload: false,
  scores: false,
};
export type Wants = Readonly<typeof AT_REST>;

/** Turns buttons into the rules' input. Only a frame changes the aim, so an input has the aim that was last drawn. */
export class Pilot {
  yaw = 0;
  pitch = 0;
  weapon: WeaponName = 'carbine';
  /** As of the last input. */
  wants: Wants = AT_REST;
  private lastWeapon: WeaponName = 'shotgun';
  private before: Buttons | undefined;
  private ticksSinceCycle = Infinity;
  private life: number | undefined;

  /** Faces the way that each new life begins. */
  follow({ life }: View, soldier: Entity): void {
    if (life.number[soldier] === this.life) return;
    this.life = life.number[soldier];
    this.yaw = life.spawnYaw[soldier];
    this.pitch = 0;
    this.wants = AT_REST;
  }

  turn(rightRadians: number, downRadians: number): void {
    this.yaw = math.wrapAngle(this.yaw - rightRadians);
    this.pitch = math.clamp(this.pitch - downRadians, -MAX_PITCH, MAX_PITCH);
  }

  /** One tick's input. A thumb cannot hold two buttons, so some are switches on a touch screen or a gamepad. */
  steer(now: Buttons, device: Device): Partial<Input> {
    const { before, wants, weapon } = this;
    const isPressed = (name: ButtonName): boolean => now[name] && !before?.[name];
    this.chooseWeapon(isPressed);
    const ahead = -now.move.y;
    const keepsSprinting = device === 'gamepad' && wants.sprint && ahead > 0.5 && !now.fire;
    const keepsSights = wants.sights && weapon === this.weapon;
    this.wants = {
      forward: Math.round(ahead * FULL_TILT),
      right: Math.round(now.move.x * FULL_TILT),
      jump: now.jump,
      crouch: device === 'keyboard' ? now.crouch : wants.crouch !== isPressed('crouch') && !now.jump,
      sprint: device === 'touch' ? ahead > SPRINT_TILT : now.sprint || keepsSprinting,
      fire: now.fire,
      sights: device === 'touch' ? keepsSights !== isPressed('sights') : now.sights,
      reload: now.reload,
      scores: now.scores,
    };
    this.before = now;
    return this.input();
  }

  /** One tick's input while the menu has the controls. */
  rest(): Partial<Input> {
    this.wants = AT_REST;
    return this.input();
  }

  private input(): Partial<Input> {
    const { scores: _, ...held } = this.wants;
    return { ...held, yaw: this.yaw, pitch: this.pitch, weapon: this.weapon };
  }

  private chooseWeapon(isPressed: (name: ButtonName) => boolean): void {
    const { names, index } = weaponField;
    const step = Number(isPressed('nextWeapon')) - Number(isPressed('previousWeapon'));
    let chosen = isPressed('lastWeapon') ? this.lastWeapon : names.find(isPressed);
    if (++this.ticksSinceCycle >= CYCLE_GAP_TICKS && step !== 0) {
      chosen = names.at((index[this.weapon] + step) % names.length);
      this.ticksSinceCycle = 0;
    }
    if (!chosen || chosen === this.weapon) return;
    this.lastWeapon = this.weapon;
    this.weapon = chosen;
  }
}
