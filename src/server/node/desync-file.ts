import { appendFile, rename, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { Log } from '../../net/link.ts';
import { TokenBucket } from '../../net/token-bucket.ts';

const MAX_BYTES = 2 * 1024 * 1024;
const REPORTS_PER_SECOND = 1;
const BURST = 20;

/**
 * Saves desync reports as JSON lines in the data folder. Clients write them, so their rate is bounded, and
 * a full file replaces the one before it.
 */
export function desyncSaver(dataDir: string, log: Log): (report: object) => void {
  const path = join(dataDir, 'desyncs.jsonl');
  const rate = new TokenBucket(REPORTS_PER_SECOND, BURST);
  let queue = Promise.resolve();
  async function append(line: string): Promise<void> {
    await appendFile(path, line);
    if ((await stat(path)).size > MAX_BYTES) await rename(path, join(dataDir, 'desyncs.old.jsonl'));
  }
  return (report) => {
    if (!rate.take(performance.now())) return;
    const line = `${JSON.stringify({ time: new Date().toISOString(), ...report })}\n`;
    queue = queue
      .then(() => append(line))
      .catch((err) => log.error({ err }, 'A desync report could not be saved'));
  };
}
