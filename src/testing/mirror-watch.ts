import type { Room } from '../client/room.ts';
import type { Schema } from '../sim/schema.ts';
import type { Simulation } from '../sim/simulation.ts';
import { World } from '../sim/world.ts';
import { mirrorFaults } from './mirror-faults.ts';

/** Longer than any client is behind the server, without being dropped. */
const KEEP_SECONDS = 12;

/** Compares what clients show with what the server had at that tick. */
export class MirrorWatch<S extends Schema> {
  readonly faults: string[] = [];
  checks = 0;
  private readonly everyTicks: number;
  private readonly rooms = new WeakSet<Room<S>>();
  private readonly truths = new Map<number, World>();

  constructor(everyTicks = 1) {
    this.everyTicks = everyTicks;
  }

  /** Call it after each of the server's ticks. */
  record({ untyped: { state } }: Simulation<S>): void {
    if (state.tick % this.everyTicks !== 0) return;
    const copy = state.blank();
    copy.restore(state.bytes);
    this.truths.set(state.tick, new World(copy));
    for (const tick of this.truths.keys()) {
      if (tick < state.tick - KEEP_SECONDS * state.game.tickRate) this.truths.delete(tick);
    }
  }

  /** Watching a room again changes nothing. */
  watch(room: Room<S>): void {
    if (this.rooms.has(room)) return;
    this.rooms.add(room);
    room.onState(() => {
      const truth = this.truths.get(room.view.tick);
      if (!truth) return;
      this.checks++;
      const faults = mirrorFaults(truth, room.view as unknown as World, room.player);
      if (faults.length > 0)
        this.faults.push(`player ${room.player}, tick ${truth.tick}: ${faults.join('; ')}`);
    });
  }
}
