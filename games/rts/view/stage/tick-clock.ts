import { TICK_RATE } from '../../sim/limits.ts';

/** The match jumped, as in a seek or after a hidden tab, if it went on by more than this at once. */
const JUMP_TICKS = 5 * TICK_RATE;
const RATE_SMOOTHING = 0.25;

/** Fills in the time between a view's ticks, which come at any pace, and in a replay several at once. */
export class TickClock {
  /** With a fraction. It never runs beyond the tick that is expected next. */
  tick = 0;
  /** What the view's tick did in this frame. */
  change: 'none' | 'step' | 'jump' | 'rewind' = 'none';
  private wholeTick = Number.NEGATIVE_INFINITY;
  private stepTicks = 1;
  private tickMs = 1000 / TICK_RATE;
  private waitedMs = 0;

  update(viewTick: number, elapsedMs: number): void {
    const ticks = viewTick - this.wholeTick;
    this.waitedMs += elapsedMs;
    this.tick = Math.min(this.tick + elapsedMs / this.tickMs, viewTick + this.stepTicks);
    this.change = 'none';
    if (ticks === 0) return;
    this.change = ticks < 0 ? 'rewind' : ticks > JUMP_TICKS ? 'jump' : 'step';
    if (this.change === 'step') {
      // A pause is no sign of the pace.
      const tickMs = Math.min(this.waitedMs / ticks, this.tickMs * 3);
      this.tickMs = Math.max(1, this.tickMs + (tickMs - this.tickMs) * RATE_SMOOTHING);
      this.stepTicks = ticks;
    }
    this.tick = this.wholeTick = viewTick;
    this.waitedMs = 0;
  }
}
