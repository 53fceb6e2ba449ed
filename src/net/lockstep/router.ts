/** A route that has been silent for this long is given up for the other. */
const SILENCE_MS = 1500;
/** The direct route is the better one, so it is tried again after this long. */
const RETRY_DIRECT_MS = 5000;
const STALLED_MS = 2500;

/** Chooses a follower's route to the sequencer: straight there when that works, and else through the server. */
export class Router {
  isDirect = false;
  private hasServer = true;
  private hasDirect = false;
  private heardAtMs = 0;
  private triedAtMs = 0;
  private shunDirectUntilMs = 0;

  heard(nowMs: number): void {
    this.heardAtMs = nowMs;
  }

  isStalled(nowMs: number): boolean {
    return nowMs - this.heardAtMs > STALLED_MS;
  }

  /** For a new sequencer, to which there is no direct route yet. */
  restart(nowMs: number): void {
    this.hasDirect = this.isDirect = false;
    this.triedAtMs = nowMs;
    this.shunDirectUntilMs = 0;
  }

  /** Like `review`, it returns whether the follower must attach again. */
  setRoutes(server: boolean, direct: boolean, nowMs: number): boolean {
    const isNewLink = server && !this.hasServer && !this.isDirect;
    this.hasServer = server;
    this.hasDirect = direct;
    return this.review(nowMs) || isNewLink;
  }

  review(nowMs: number): boolean {
    const isSilent = nowMs - Math.max(this.heardAtMs, this.triedAtMs) > SILENCE_MS;
    if (isSilent) this.shunDirectUntilMs = this.isDirect ? nowMs + RETRY_DIRECT_MS : 0;
    const isDirect = this.hasDirect && (!this.hasServer || nowMs >= this.shunDirectUntilMs);
    if (!isSilent && isDirect === this.isDirect) return false;
    this.isDirect = isDirect;
    this.triedAtMs = nowMs;
    return true;
  }
}
