const WINDOW_MS = 60_000;
const MAX_WRONG_CODES = 20;

/**
 * Limits how many different wrong codes an address may try in a minute. The same one counts once, so a
 * whole office that follows one stale link is not locked out.
 */
export class GuessLimit {
  private readonly wrongCodes = new Map<string, Set<string>>();
  private windowStartMs = -Infinity;

  isSpent(address: string, nowMs: number): boolean {
    if (nowMs - this.windowStartMs >= WINDOW_MS) {
      this.wrongCodes.clear();
      this.windowStartMs = nowMs;
    }
    return (this.wrongCodes.get(address)?.size ?? 0) >= MAX_WRONG_CODES;
  }

  countWrong(address: string, code: string): void {
    this.wrongCodes.set(address, (this.wrongCodes.get(address) ?? new Set<string>()).add(code));
  }
}
