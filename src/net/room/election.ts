import { NONE } from '../../sim/fields.ts';
import type { Member } from './member.ts';
import type { Action } from './talk.ts';

/** How long members have to say where their logs end. */
const DEADLINE_MS = 3000;

/** Chooses the next sequencer: the player with the longest log, so that no tick that any of them ran changes. */
export class Election {
  private readonly startedAtMs: number;
  private readonly deposed: number | undefined;
  private readonly standings = new Map<Member, Action<'standing'>>();

  /** `deposed` is a sequencer that stopped answering. It is chosen again only if nobody else has the match. */
  constructor(nowMs: number, deposed: number | undefined) {
    this.deposed = deposed;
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
    const isAwaited = ({ id, connection }: Member): boolean =>
      connection !== undefined && id !== this.deposed;
    if (silent.some(isAwaited) && nowMs - this.startedAtMs < DEADLINE_MS) return undefined;
    const fitness = ({ id, player }: Member, { tick }: Action<'standing'>): number =>
      Number(tick > 0) * (1 + Number(player !== NONE) + 2 * Number(id !== this.deposed));
    const [best] = [...this.standings].sort(
      ([a, first], [b, second]) =>
        fitness(b, second) - fitness(a, first) ||
        second.logEpoch - first.logEpoch ||
        second.tick - first.tick ||
        a.id - b.id,
    );
    // A newcomer would start the match again, so anyone who may still have it is waited for.
    return best && (best[1].tick > 0 || silent.length === 0) ? best[0] : undefined;
  }
}
