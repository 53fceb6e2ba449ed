import type { Timers } from '../net/clock.ts';
import type { Log } from '../net/link.ts';
import { TokenBucket } from '../net/token-bucket.ts';

const LINES_PER_SECOND = 5;
const BURST_LINES = 100;

/** Strangers can cause log lines, so each level has a rate. The next line after a gap counts what was left out. */
export function throttledLog(log: Log, timers: Timers): Log {
  const throttled = (level: keyof Log): Log[keyof Log] => {
    const bucket = new TokenBucket(LINES_PER_SECOND, BURST_LINES);
    let skipped = 0;
    return (fields, message) => {
      if (bucket.take(timers.now())) {
        log[level](skipped > 0 ? { ...fields, skipped } : fields, message);
        skipped = 0;
      } else {
        skipped++;
      }
    };
  };
  return { info: throttled('info'), warn: throttled('warn'), error: throttled('error') };
}
