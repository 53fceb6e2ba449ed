import { asSent, type Entity, math } from 'tickwork/sim';
import { STEP_LOUDNESS_METRES } from '../../data/soldier.ts';
import { WEAPONS, weaponField } from '../../data/weapons.ts';
import { overhear } from '../bots/senses.ts';
import { bearingOf } from '../hits/harm.ts';
import { type Sound, schema, type World } from '../schema.ts';
import { sees } from './contact.ts';

/** An ear judges distance to about a factor of two. */
const BAND_METRES = [2, 4, 7, 12, 21, 36, 60];

export const metresOf = (band: number): number => BAND_METRES[band];

/** Tells people of the noises of enemies whom they are not sent, as vaguely as an ear would. */
export function carrySounds(world: World): void {
  const { deeds } = world;
  for (const soldier of world.query('pose')) {
    if (deeds.hasFired[soldier]) {
      const weapon = weaponField.names[deeds.weapon[soldier]];
      carry(world, soldier, weapon, WEAPONS[weapon].loudnessMetres);
    }
    if (deeds.landingSpeed[soldier] > 0) carry(world, soldier, 'landing', STEP_LOUDNESS_METRES);
    else if (deeds.hasStepped[soldier]) carry(world, soldier, 'step', STEP_LOUDNESS_METRES);
  }
}

function carry(world: World, source: Entity, sound: Sound, loudnessMetres: number): void {
  const { x, y, z } = world.pose;
  for (const listener of world.query('pose')) {
    const player = world.owner(listener);
    const metres = math.hypot(x[source] - x[listener], y[source] - y[listener], z[source] - z[listener]);
    if (metres > loudnessMetres) continue;
    const isBot = world.seat(player) === 'bot';
    if (isBot) overhear(world, listener, source, metres);
    if (isBot || sees(world, player, source)) continue;
    const bearing = asSent(schema.events.heard.bearing, bearingOf(world, listener, source));
    world.emit('heard', { sound, bearing, band: bandOf(metres) }, { to: player });
  }
}

function bandOf(metres: number): number {
  let band = 0;
  while (band + 1 < BAND_METRES.length && metres * metres > BAND_METRES[band] * BAND_METRES[band + 1]) band++;
  return band;
}
