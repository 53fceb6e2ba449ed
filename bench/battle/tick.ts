import { TICK_RATE } from '../../games/rts/sim/limits.ts';
import { cpuMs, startProfile } from '../harness/cpu.ts';
import { type Census, War } from './war.ts';

/** Squads take this long to meet and to spread out. */
const SETTLE_TICKS = 60 * TICK_RATE;
const ROUND_TICKS = 20 * TICK_RATE;
/** A tick may start a few short, since the dead are replaced a squad at a time. */
const LEAST_LIVING_SHARE = 0.99;

/** With the workers, that leaves a little over a third to fight and as many to march. */
const GUARD_SHARE = 0.19;

const wars = new Map<number, War>();

function warOf(units: number, guardShare: number): War {
  let war = wars.get(units);
  if (!war) {
    war = new War({ units, guardShare });
    wars.set(units, war);
    for (let tick = 0; tick < SETTLE_TICKS; tick++)
      war.simulation.step({ commands: war.direct(war.census()) });
  }
  return war;
}

/** Plays on for a while, and returns the CPU time of each tick with its hash. */
export function play(units: number, guardShare = GUARD_SHARE): number[] {
  const war = warOf(units, guardShare);
  const total: Census = { living: 0, fighting: 0, marching: 0 };
  const ticksMs = Array.from({ length: ROUND_TICKS }, () => {
    const census = war.census();
    for (const key of ['living', 'fighting', 'marching'] as const) total[key] += census[key] / ROUND_TICKS;
    const commands = war.direct(census);
    const startMs = cpuMs();
    war.simulation.step({ commands });
    war.simulation.hash();
    return cpuMs() - startMs;
  });
  check(war, units, total);
  return ticksMs;
}

function check(war: War, units: number, { living, fighting, marching }: Census): void {
  const { world } = war.simulation;
  const summary = `${Math.round(living)} living, ${Math.round(fighting)} fighting, ${Math.round(marching)} marching`;
  if (living < LEAST_LIVING_SHARE * units || Math.min(fighting, marching) < units / 3) {
    throw new Error(`The scene is too quiet: on average ${summary}.`);
  }
  if (world.query('realm').some((realm) => world.realm.get(realm).status !== 'playing')) {
    throw new Error('A realm has fallen, so fewer than eight computers are playing.');
  }
  console.error(`  ${summary}`);
}

export async function profile(units: number, guardShare = GUARD_SHARE): Promise<void> {
  warOf(units, guardShare);
  const finish = await startProfile('tick');
  play(units);
  await finish();
}
