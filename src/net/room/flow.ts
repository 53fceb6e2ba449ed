/** Some frame carries a probe at least this often. */
const PROBE_EVERY_MS = 2000;
const PROBE_EVERY_BYTES = 64 * 1024;
/** With a probe unanswered for this long, or this much sent after it, the client gets no more state. */
const STALL_MS = 3000;
const STALL_BYTES = 256 * 1024;
/** With a probe unanswered for this long, the client counts as gone. */
const SILENCE_MS = 10_000;

/**
 * Tells whether a client is keeping up, by probes that it answers as it reads them. That needs no timer in
 * the client, so a hidden tab passes, and no view of the socket's buffer, which not every host has.
 */
export class Flow {
  roundTripMs = 0;
  /** Whole numbers, which sit in the object itself: every send reads these for every client. */
  private probedAtMs = -PROBE_EVERY_MS;
  private isProbing = false;
  private bytesSinceProbe = 0;

  isStalled(nowMs: number): boolean {
    return this.isProbing && (nowMs - this.probedAtMs > STALL_MS || this.bytesSinceProbe > STALL_BYTES);
  }

  isSilent(nowMs: number): boolean {
    return this.isProbing && nowMs - this.probedAtMs > SILENCE_MS;
  }

  wantsProbe(nowMs: number): boolean {
    return (
      !this.isProbing &&
      (nowMs - this.probedAtMs >= PROBE_EVERY_MS || this.bytesSinceProbe > PROBE_EVERY_BYTES)
    );
  }

  sent(bytes: number): void {
    this.bytesSinceProbe += bytes;
  }

  probed(nowMs: number): void {
    this.isProbing = true;
    this.probedAtMs = Math.floor(nowMs);
    this.bytesSinceProbe = 0;
  }

  answered(nowMs: number): void {
    if (this.isProbing) this.roundTripMs = Math.floor(nowMs) - this.probedAtMs;
    this.isProbing = false;
  }
}
