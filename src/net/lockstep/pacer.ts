import { TimeSync } from '../time-sync.ts';
import { NORMAL_PACE, type Pace } from './packets.ts';

const ROUND_TRIPS = 8;
/** The lead allows for this share of recent round trips. The rest make an input a tick or two late. */
const ON_TIME_SHARE = 0.75;
const MARGIN_MS = 2;
const MAX_LEAD_MS = 1000;

/** Estimates which tick the sequencer will be closing when something sent now reaches it. */
export class Pacer {
  pace: Pace = NORMAL_PACE;
  roundTripMs = 0;
  private readonly tickRate: number;
  private readonly roundTrips: number[] = [];
  private sync: TimeSync | undefined;

  constructor(tickRate: number) {
    this.tickRate = tickRate;
  }

  get tickMs(): number {
    return 1000 / this.tickRate / this.pace.speed;
  }

  /** Another sequencer, or another pace, keeps another time. */
  restart(pace = this.pace): void {
    this.pace = pace;
    this.sync = undefined;
  }

  arrived(tick: number, nowMs: number): void {
    this.sync ??= new TimeSync(this.tickRate * this.pace.speed, 1);
    this.sync.sample(tick, nowMs);
  }

  measured(roundTripMs: number): void {
    if (this.roundTrips.push(roundTripMs) > ROUND_TRIPS) this.roundTrips.shift();
    const sorted = [...this.roundTrips].sort((a, b) => a - b);
    this.roundTripMs = sorted[Math.floor((sorted.length - 1) * ON_TIME_SHARE)];
  }

  /** With its fraction: an input sent now is in time for the next whole tick. Zero while nothing is known. */
  leadTick(nowMs: number): number {
    if (!this.sync || this.pace.isPaused) return 0;
    return (
      this.sync.arrivingTick(nowMs) + (Math.min(this.roundTripMs, MAX_LEAD_MS) + MARGIN_MS) / this.tickMs
    );
  }
}
