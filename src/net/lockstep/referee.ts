import { NONE } from '../../sim/fields.ts';
import type { Attendee } from './attendee.ts';
import type { Body } from './packets.ts';

/** A tick is judged when every player has hashed it, or by those that have once it is this old. */
const PATIENCE_SECONDS = 3;
/** Verdicts are kept this long, for followers that are behind. */
const KEEP_SECONDS = 20;
/** A snapshot that its follower has not acknowledged after this long was lost on the way. */
const RESTORE_TIMEOUT_MS = 5000;

/** Decides a tie between the hashes of a tick. It gives nothing while it cannot say yet. */
export type TieBreaker = (tick: number, votes: ReadonlyMap<Attendee, number>) => number | undefined;

/** Compares followers' hashes tick by tick. The majority of players is right; spectators are only checked. */
export class Referee {
  judgedTick: number;
  private readonly tickRate: number;
  private readonly breakTie: TieBreaker;
  private readonly agreed = new Map<number, number>();

  constructor(tickRate: number, startTick: number, breakTie: TieBreaker) {
    this.tickRate = tickRate;
    this.judgedTick = startTick;
    this.breakTie = breakTie;
  }

  agreedAt(tick: number): number | undefined {
    return this.agreed.get(tick);
  }

  hear(
    attendee: Attendee,
    { hashes, hashedTick, restoreId }: Body<'report'>,
    closedTick: number,
    nowMs: number,
  ): void {
    if (nowMs - attendee.restoredAtMs > RESTORE_TIMEOUT_MS) attendee.restoreId = restoreId;
    if (!attendee.isInSync || restoreId !== attendee.restoreId || hashedTick > closedTick) return;
    attendee.hashedTick = hashedTick;
    for (const [index, hash] of hashes.entries()) {
      const tick = hashedTick - hashes.length + 1 + index;
      if (tick > this.judgedTick - KEEP_SECONDS * this.tickRate) attendee.hashes.set(tick, hash);
    }
  }

  /** Judges what it can, and returns those that it has just found wrong, with `oddTick` set. */
  judge(attendees: readonly Attendee[], closedTick: number, nowMs: number): Attendee[] {
    const odd = attendees.filter((attendee) => this.check(attendee));
    while (this.judgedTick < closedTick && this.judgeNext(attendees, closedTick, nowMs)) {
      this.agreed.delete(++this.judgedTick - KEEP_SECONDS * this.tickRate);
      odd.push(...attendees.filter((attendee) => this.check(attendee)));
    }
    return odd;
  }

  private judgeNext(attendees: readonly Attendee[], closedTick: number, nowMs: number): boolean {
    const tick = this.judgedTick + 1;
    const inSync = attendees.filter(({ isInSync }) => isInSync);
    const players = inSync.filter(({ player }) => player !== NONE);
    const voters = players.length > 0 ? players : inSync;
    const isAwaited = voters.some((voter) => voter.hashedTick < tick && !voter.isAway(nowMs));
    if (isAwaited && closedTick - tick < PATIENCE_SECONDS * this.tickRate) return false;
    const votes = new Map<Attendee, number>();
    for (const voter of voters)
      if (voter.hashes.has(tick)) votes.set(voter, voter.hashes.get(tick) as number);
    if (votes.size === 0) return true;
    const hash = leader([...votes.values()]) ?? this.breakTie(tick, votes);
    if (hash !== undefined) this.agreed.set(tick, hash);
    return hash !== undefined;
  }

  private check(attendee: Attendee): boolean {
    for (const [tick, hash] of attendee.hashes) {
      if (tick > this.judgedTick) break;
      attendee.hashes.delete(tick);
      // Where nobody was in time, the first player to say anything sets the verdict.
      if (!this.agreed.has(tick) && attendee.player !== NONE) this.agreed.set(tick, hash);
      if ((this.agreed.get(tick) ?? hash) === hash) continue;
      attendee.oddTick = tick;
      attendee.hashes.clear();
      return true;
    }
    return false;
  }
}

/** The hash with more votes than any other, if there is one. */
function leader(hashes: readonly number[]): number | undefined {
  const [first, second] = [...new Set(hashes)]
    .map((hash) => ({ hash, votes: hashes.filter((it) => it === hash).length }))
    .sort((a, b) => b.votes - a.votes);
  return first.votes === second?.votes ? undefined : first.hash;
}
