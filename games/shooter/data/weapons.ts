import { t } from 'tickwork/sim';

export const weaponField = t.enum('carbine', 'shotgun', 'marksman');
export type WeaponName = (typeof weaponField.names)[number];
export const zoneField = t.enum('head', 'body', 'limbs');
export type Zone = (typeof zoneField.names)[number];

export interface Weapon {
  readonly title: string;
  /** Whether it goes on firing while the trigger is held. The others need a pull for each shot. */
  readonly isAutomatic: boolean;
  readonly roundsPerMinute: number;
  readonly pellets: number;
  readonly magazine: number;
  readonly reloadSeconds: number;
  readonly drawSeconds: number;
  /** The share of a soldier's speed that is left when carrying it. */
  readonly mobility: number;
  /** For each pellet, of a soldier's 100. */
  readonly damage: Readonly<Record<Zone, number>>;
  /** Damage is whole up to `nearMetres`, and falls in a line to `farShare` of that at `farMetres`. */
  readonly range: { readonly nearMetres: number; readonly farMetres: number; readonly farShare: number };
  /** Half the angle of the cone that holds every pellet. */
  readonly spreadDegrees: {
    /** At rest, from the hip and through the sights. */
    readonly hip: number;
    readonly sighted: number;
    /** Added at a run, and in proportion at other speeds. Off the ground, twice this is added as well. */
    readonly moving: number;
    /** Each shot adds `perShot`, up to `maxBloom`, and that fades. */
    readonly perShot: number;
    readonly maxBloom: number;
    readonly fadePerSecond: number;
  };
  /** Each shot kicks the aim `up`, and by at most `sideways` either way. */
  readonly recoilDegrees: { readonly up: number; readonly sideways: number };
  /** How long the kick takes to return half way. */
  readonly recoilHalfLifeSeconds: number;
  readonly sights: { readonly zoom: number; readonly seconds: number; readonly isScope: boolean };
  /** How far away a shot is heard. */
  readonly loudnessMetres: number;
}

/** Every figure of every weapon. The rules, the bots, the view and the tests all read them here. */
export const WEAPONS: Readonly<Record<WeaponName, Weapon>> = {
  carbine: {
    title: 'Rivet carbine',
    isAutomatic: true,
    roundsPerMinute: 640,
    pellets: 1,
    magazine: 30,
    reloadSeconds: 1.9,
    drawSeconds: 0.35,
    mobility: 1,
    damage: { head: 55, body: 22, limbs: 17 },
    range: { nearMetres: 18, farMetres: 45, farShare: 0.7 },
    spreadDegrees: { hip: 0.6, sighted: 0.1, moving: 1.4, perShot: 0.4, maxBloom: 1.6, fadePerSecond: 2.6 },
    recoilDegrees: { up: 0.8, sideways: 0.35 },
    recoilHalfLifeSeconds: 0.2,
    sights: { zoom: 1.35, seconds: 0.15, isScope: false },
    loudnessMetres: 45,
  },
  shotgun: {
    title: 'Clinker shotgun',
    isAutomatic: false,
    roundsPerMinute: 75,
    pellets: 9,
    magazine: 6,
    reloadSeconds: 2.4,
    drawSeconds: 0.45,
    mobility: 1,
    damage: { head: 21, body: 14, limbs: 10 },
    range: { nearMetres: 6, farMetres: 20, farShare: 0.25 },
    spreadDegrees: { hip: 3.6, sighted: 2.7, moving: 0.6, perShot: 1, maxBloom: 1.5, fadePerSecond: 1 },
    recoilDegrees: { up: 4.5, sideways: 1 },
    recoilHalfLifeSeconds: 0.15,
    sights: { zoom: 1.15, seconds: 0.15, isScope: false },
    loudnessMetres: 45,
  },
  marksman: {
    title: 'Plumbline rifle',
    isAutomatic: false,
    roundsPerMinute: 66,
    pellets: 1,
    magazine: 5,
    reloadSeconds: 2.6,
    drawSeconds: 0.6,
    mobility: 0.9,
    damage: { head: 150, body: 75, limbs: 55 },
    range: { nearMetres: 50, farMetres: 100, farShare: 0.8 },
    spreadDegrees: { hip: 3, sighted: 0, moving: 3, perShot: 2, maxBloom: 3, fadePerSecond: 2.6 },
    recoilDegrees: { up: 3.2, sideways: 0.6 },
    recoilHalfLifeSeconds: 0.18,
    sights: { zoom: 4, seconds: 0.25, isScope: true },
    loudnessMetres: 70,
  },
};

/** The share of each kick that stays until the next reload, so that a long burst has to be pulled down. */
export const RECOIL_KEPT = 0.15;
/** With the sights this far up, the view through a scope takes the weapon's place on the screen. */
export const SCOPED_SHARE = 0.9;
/** No shot goes farther. */
export const MAX_SHOT_METRES = 200;

/** By the number that columns hold. */
export const weaponAt = (index: number): Weapon => WEAPONS[weaponField.names[index]];
