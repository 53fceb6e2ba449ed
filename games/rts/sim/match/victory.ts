import { TICK_RATE } from '../limits.ts';
import type { Realm, World } from '../schema.ts';
import { perish } from '../units/death.ts';
import { isAlive, kindOf } from '../units/kinds.ts';
import { writeChronicle } from './chronicle.ts';
import { playingRealms } from './realms.ts';

/** A realm falls with its last building. Without a hall it can no longer hide the rest. */
export function judge(world: World): void {
  if (world.tick % TICK_RATE !== 0) return;
  let standing = 0;
  let withHall = 0;
  for (const it of world.query('building')) {
    standing |= 1 << world.unit.realm[it];
    if (kindOf(world, it).role === 'hall') withHall |= 1 << world.unit.realm[it];
  }
  for (const realm of playingRealms(world)) {
    world.realm.get(realm).isExposed = (withHall & (1 << realm)) === 0;
    if ((standing & (1 << realm)) === 0) defeat(world, realm);
  }
}

export function defeat(world: World, realm: Realm): void {
  const record = world.realm.get(realm);
  // Of two last realms that fall together, the first to be judged has already lost to the other.
  if (record.status !== 'playing') return;
  record.status = 'defeated';
  world.emit('defeated', { realm });
  for (const it of world.query('unit'))
    if (world.unit.realm[it] === realm && isAlive(world, it)) perish(world, it);
  for (const it of world.query('memory')) if (world.memory.get(it).realm === realm) world.destroy(it);
  const left = playingRealms(world).map((other) => world.realm.get(other));
  if (left.some(({ team }) => team !== left[0].team) || left[0]?.team === record.team) return;
  for (const winner of left) winner.status = 'won';
  writeChronicle(world);
  world.end();
}
