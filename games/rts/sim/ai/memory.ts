import { t } from 'tickwork/sim';

/** What the computer remembers for a realm, from one decision to the next. */
export const mindFields = {
  skill: t.enum('easy', 'normal', 'hard'),
  /** When the realm's person was last there. */
  attendedTick: t.u32(),
  stance: t.enum('gather', 'attack', 'retreat'),
  /** Where the attack has been sent, and when. */
  frontX: t.u16(),
  frontY: t.u16(),
  frontTick: t.u32(),
  /** Where it will look next, when it knows of nothing to attack. */
  searchX: t.u16(),
  searchY: t.u16(),
  scout: t.entity(),
  scoutTick: t.u32(),
  /** The worker that is looking over the place for a new hall. */
  settler: t.entity(),
  /** The strongest army that it has seen, and the part of that in the air. Both fade. */
  enemyPower: t.u32(),
  enemyAirPower: t.u32(),
};
