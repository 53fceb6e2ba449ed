import type { Timers } from '../net/clock.ts';
import type { Log } from '../net/link.ts';
import type { Member } from '../net/room/member.ts';
import type { Room, RoomListener } from '../net/room/room.ts';
import type { ServerMatch } from '../net/room/server-match.ts';
import type { Admission, AdmitRequest, HookRoom, RoomMember, ServerHooks } from './hooks.ts';

const ADMIT_TIMEOUT_MS = 5000;
const ADMIT_FAILED = { refuse: 'The server could not check who you are. Try again in a moment.' };

/** Calls games' hooks so that none can throw into a room, and knows which are still at work. */
export class HookRunner {
  private readonly timers: Timers;
  private readonly log: Log;
  private readonly running = new Set<Promise<unknown>>();

  constructor(timers: Timers, log: Log) {
    this.timers = timers;
    this.log = log;
  }

  /** Anything but a clear yes is a refusal. */
  admit(game: string, hooks: ServerHooks, request: AdmitRequest): Promise<Admission<unknown>> {
    return new Promise((resolve) => {
      const cancel = this.timers.after(ADMIT_TIMEOUT_MS, () => {
        this.log.error({ game, hook: 'admit' }, `The "admit" hook took more than ${ADMIT_TIMEOUT_MS} ms`);
        resolve(ADMIT_FAILED);
      });
      this.run(game, 'admit', async () => {
        const admission = await hooks.admit?.(request);
        if (admission && 'refuse' in admission) resolve({ refuse: String(admission.refuse) });
        else if (admission && 'identity' in admission) resolve(admission);
        else throw new Error('"admit" must return { identity } or { refuse }');
      }).then(() => {
        cancel();
        resolve(ADMIT_FAILED);
      });
    });
  }

  listenerFor(game: string, hooks: ServerHooks, room: () => Room): RoomListener {
    const call = (hook: keyof ServerHooks, match: ServerMatch, detail?: unknown): void => {
      const run = hooks[hook] as ((room: HookRoom, detail: unknown) => unknown) | undefined;
      if (run) this.run(game, hook, () => run.call(hooks, describe(room(), match), detail));
    };
    return {
      joined: (match, member) => call('join', match, describeMember(member)),
      left: (match, member) => call('leave', match, describeMember(member)),
      event: (match, { name, data }) => call('event', match, { name, data }),
      ended: (match) => call('end', match),
    };
  }

  async settle(): Promise<void> {
    await Promise.all(this.running);
  }

  private run(game: string, hook: string, call: () => unknown): Promise<unknown> {
    const work: Promise<unknown> = new Promise((resolve) => resolve(call()))
      .catch((err) => this.log.error({ game, hook, err }, `The "${hook}" hook failed`))
      .finally(() => this.running.delete(work));
    this.running.add(work);
    return work;
  }
}

const describeMember = ({ player, name, identity }: Member): RoomMember => ({ player, name, identity });

function describe({ settings, members }: Room, match: ServerMatch): HookRoom {
  return {
    code: settings.code,
    isPrivate: settings.isPrivate,
    world: match.simulation.world,
    finished: match.simulation.finished,
    members: Array.from(members, describeMember),
    command: (name, args) => match.command(name, args),
  };
}
