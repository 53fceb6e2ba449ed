import { Vector3 } from 'three';
import type { View } from '../../../sim/schema.ts';
import { TO_SUN } from '../../world/light/daylight.ts';
import type { Stage } from '../stage.ts';
import type { Spray } from './spray.ts';
import { Strike } from './strike.ts';
import { EMBER, HEAT, MOTE } from './styles.ts';

/** The foundry's two furnace mouths, and the two places where its ladles pour. */
const MOUTHS = [-3.2, 3.2].map((x) => new Vector3(x, 0.9, -0.5));
const POURS = [-11.7, 11.7].map((x) => new Vector3(x, 2.85, 3.6));
const PER_SECOND = { embers: 9, heat: 2, sparks: 22, motes: 45 } as const;
/** Dust is too small to see from any farther. */
const DUST_METRES = 5;
const UP = new Vector3(0, 1, 0);

const strike = new Strike();
const point = new Vector3();

/** Dust wherever the sun reaches, and the foundry's embers and sparks. */
export function stirAir({ level, world, random }: Stage, spray: Spray, view: View, seconds: number): void {
  if (random.chance(PER_SECOND.motes * seconds)) {
    point.set(random.range(-1, 1), random.range(-0.3, 0.5), random.range(-1, 1));
    point.multiplyScalar(DUST_METRES).add(world.camera.position);
    if (!strike.cast(level.mesh, point, TO_SUN, 100)) spray.emit(MOTE, 1, point, UP, 0);
  }
  if (view.options.map !== 'foundry') return;
  for (let side = 0; side < MOUTHS.length; side++) {
    spray.emit(EMBER, PER_SECOND.embers * seconds, MOUTHS[side], UP, 0);
    spray.emit(HEAT, PER_SECOND.heat * seconds, MOUTHS[side], UP, 0);
    spray.sparks(PER_SECOND.sparks * seconds, POURS[side], UP, 0.9);
  }
}
