import { extrapolateTo } from '../net/replication/extrapolate.ts';
import type { SentEvent } from '../net/replication/reliable.ts';
import { sendTicks } from '../sim/game.ts';
import type { State } from '../sim/state.ts';
import { Glides } from './glides.ts';
import type { Scene } from './scene.ts';

interface Keyframe {
  readonly state: State;
  readonly events: readonly SentEvent[];
}

/**
 * Plays received states into the scene a little after they arrive, gliding from each to the next. The
 * server is silent when its clients' guesses are right, so a missing state is the last one, extrapolated.
 */
export class Timeline {
  /** The tick whose state is on show. While a frame is late, it stays at the last one received. */
  shownTick = 0;
  private readonly scene: Scene;
  private readonly sendTicks: number;
  private readonly onShown: (events: readonly SentEvent[]) => void;
  private readonly upcoming: Keyframe[] = [];
  private readonly spare: State[] = [];
  private readonly glides = new Glides();
  private readonly guess: State;
  private readonly guessesInSilence: boolean;
  private from: State;
  private to: State | undefined;

  /**
   * `onShown` is called as each received state appears, with the events that came with it. Where states
   * come on `every tick`, as a peer's do, silence means that the match stands still.
   */
  constructor(
    scene: Scene,
    onShown: (events: readonly SentEvent[]) => void,
    states: 'on change' | 'every tick' = 'on change',
  ) {
    const { state } = scene.world;
    this.scene = scene;
    this.guessesInSilence = states === 'on change';
    this.sendTicks = this.guessesInSilence ? sendTicks(state.game) : 1;
    this.onShown = onShown;
    this.from = state.blank();
    this.guess = state.blank();
  }

  /** Returns its own copy, which may be read until the next is added. */
  add(snapshot: Uint8Array, events: readonly SentEvent[]): State {
    const state = this.spare.pop() ?? this.from.blank();
    state.restore(snapshot);
    this.upcoming.push({ state, events });
    return state;
  }

  /** Shows every state received up to `tick`, with no guess beyond it. */
  showReceived(tick: number): void {
    while (this.upcoming.length > 0 && this.upcoming[0].state.tick <= tick) {
      const { state, events } = this.upcoming.shift() as Keyframe;
      this.spare.push(this.from);
      this.from = state;
      this.shownTick = state.tick;
      this.show();
      this.onShown(events);
    }
  }

  seek(tick: number): void {
    this.showReceived(tick);
    const { from, sendTicks } = this;
    const next = this.upcoming[0]?.state;
    if (!this.guessesInSilence) {
      if (next && next !== this.to) this.aimAt(next);
      if (next) this.glides.apply(Math.max(0, (tick - from.tick) / Math.max(1, next.tick - from.tick)));
      return;
    }
    const silentSends = Math.floor((tick - from.tick) / sendTicks);
    if (silentSends > 0) {
      extrapolateTo(from, from.tick + silentSends * sendTicks);
      this.show();
    }
    if (next) this.shownTick = Math.max(tick, from.tick);
    const to = next?.tick === from.tick + sendTicks ? next : this.guess;
    if (to !== this.to) this.aimAt(to);
    this.glides.apply(Math.max(0, tick - from.tick) / sendTicks);
  }

  private show(): void {
    this.to = undefined;
    this.scene.show(this.from);
  }

  private aimAt(to: State): void {
    const { from, guess } = this;
    if (to === guess) {
      guess.restore(from.bytes);
      extrapolateTo(guess, from.tick + this.sendTicks);
    }
    if (this.to) this.glides.apply(0);
    this.glides.plan(this.scene.world.state, from, to);
    this.to = to;
  }
}
