/** Only frames this recent count, so that a change of route or a pause of the server is soon forgotten. */
const WINDOW_MS = 3000;
const MAX_SAMPLES = 64;
/** The view waits for this share of frames. The rest arrive late, and are guessed at meanwhile. */
const ON_TIME_SHARE = 0.95;
const MAX_JITTER_MS = 200;
const MARGIN_MS = 4;
/** The view's time bends by at most this much to follow the estimate, and jumps when it is far off. */
const VIEW_SLEW = 0.08;
const JUMP_MS = 400;
/** Inputs follow the server's pace far more gently: only enough to cancel the drift between two clocks. */
const INPUT_SLEW = 0.002;

const towards = (value: number, goal: number, step: number): number =>
  value + Math.max(-step, Math.min(step, goal - value));

/**
 * Ties local time to the server's ticks, from when frames arrive. The quickest recent frame shows the
 * offset between the two clocks, latency included, and the spread of the others shows the jitter.
 */
export class TimeSync {
  /** The tick to show, with its fraction: far enough in the past that the next frame is already here. */
  viewTick = 0;
  /** A time for pacing inputs, in ticks from an arbitrary start. */
  inputTicks = 0;
  private readonly tickMs: number;
  private readonly sendMs: number;
  private readonly samples: { atMs: number; offsetMs: number }[] = [];
  private readonly offsets = new Float64Array(MAX_SAMPLES);
  private quickestMs = 0;
  private goalMs = 0;
  private viewOffsetMs: number | undefined;
  private inputOffsetMs: number | undefined;
  private lastMs = 0;

  constructor(tickRate: number, sendTicks: number) {
    this.tickMs = 1000 / tickRate;
    this.sendMs = sendTicks * this.tickMs;
  }

  sample(tick: number, nowMs: number): void {
    const { samples, offsets } = this;
    samples.push({ atMs: nowMs, offsetMs: nowMs - tick * this.tickMs });
    while (samples.length > MAX_SAMPLES || nowMs - samples[0].atMs > WINDOW_MS) samples.shift();
    offsets.fill(Infinity);
    for (let at = 0; at < samples.length; at++) offsets[at] = samples[at].offsetMs;
    offsets.sort();
    this.quickestMs = offsets[0];
    const jitterMs = offsets[Math.floor(samples.length * ON_TIME_SHARE)] - this.quickestMs;
    this.goalMs = this.quickestMs + Math.min(jitterMs, MAX_JITTER_MS) + this.sendMs + MARGIN_MS;
  }

  /** The tick that is arriving now by the quickest way, with its fraction. */
  arrivingTick(nowMs: number): number {
    return (nowMs - this.quickestMs) / this.tickMs;
  }

  /** Call it only after the first `sample`. */
  advance(nowMs: number): void {
    const elapsedMs = nowMs - this.lastMs;
    const viewOffsetMs = this.viewOffsetMs ?? this.goalMs;
    const isFarOff = Math.abs(this.goalMs - viewOffsetMs) > JUMP_MS;
    this.lastMs = nowMs;
    this.viewOffsetMs = isFarOff ? this.goalMs : towards(viewOffsetMs, this.goalMs, elapsedMs * VIEW_SLEW);
    this.inputOffsetMs = towards(
      this.inputOffsetMs ?? this.quickestMs,
      this.quickestMs,
      elapsedMs * INPUT_SLEW,
    );
    this.viewTick = (nowMs - this.viewOffsetMs) / this.tickMs;
    this.inputTicks = (nowMs - this.inputOffsetMs) / this.tickMs;
  }
}
