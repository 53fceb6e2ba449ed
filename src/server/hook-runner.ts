import type { Timers } from '../net/clock.ts';
import type { Log } from '../net/link.ts';
import type { Room, RoomListener } from '../net/room/room.ts';
import type { Admission, AdmitRequest, HookRoom, ServerHooks } from './hooks.ts';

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
    return {
      joined:
        hooks.join && ((member) => this.run(game, 'join', () => hooks.join?.(describe(room()), member))),
      left:
        hooks.leave && ((member) => this.run(game, 'leave', () => hooks.leave?.(describe(room()), member))),
      event:
        hooks.event &&
        (({ name, data }) => this.run(game, 'event', () => hooks.event?.(describe(room()), { name, data }))),
      ended: hooks.end && (() => this.run(game, 'end', () => hooks.end?.(describe(room())))),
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

function describe(room: Room): HookRoom {
  const { simulation } = room.match;
  return {
    code: room.settings.code,
    isPrivate: room.settings.isPrivate,
    world: simulation.world,
    finished: simulation.finished,
    members: room.members,
    command: (name, args) => room.command(name, args),
  };
}
