import { NONE } from '../../sim/fields.ts';
import type { Member } from './member.ts';
import type { Action } from './talk.ts';

/** How long members have to say where their logs end. */
const DEADLINE_MS = 3000;

/** Chooses the next sequencer: the member with the longest log, so that no tick that any of them ran changes. */
export class Election {
  private readonly startedAtMs: number;
  private readonly standings = new Map<Member, Action<'standing'>>();

  constructor(nowMs: number) {
    this.startedAtMs = nowMs;
  }

  hear(member: Member, standing: Action<'standing'>): void {
    this.standings.set(member, standing);
  }

  /** What a member said is void once their link is lost: they may come back with a fresh page. */
  forget(member: Member): void {
    this.standings.delete(member);
  }

  /** Gives nothing while it is too early to say. */
  winner(members: readonly Member[], nowMs: number): Member | undefined {
    const silent = members.filter((member) => !this.standings.has(member));
    if (silent.some(({ connection }) => connection) && nowMs - this.startedAtMs < DEADLINE_MS)
      return undefined;
    const isPlayer = ({ player }: Member): number => Number(player !== NONE);
    const [best] = [...this.standings].sort(
      ([a, first], [b, second]) =>
        second.logEpoch - first.logEpoch ||
        second.tick - first.tick ||
        isPlayer(b) - isPlayer(a) ||
        a.id - b.id,
    );
    // A newcomer would start the match again, so anyone who may still have it is waited for.
    return best && (best[1].tick > 0 || silent.length === 0) ? best[0] : undefined;
  }
}
