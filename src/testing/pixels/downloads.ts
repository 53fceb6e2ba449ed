import { setTimeout as sleep } from 'node:timers/promises';
import type { Page, Request } from '@playwright/test';
import type { Download } from './page/assets.ts';

const POLL_MS = 5;
const LIMIT_MS = 20_000;
/** These stay open for as long as they are in use. */
const STREAMS = ['eventsource', 'media'];

/** Returns a function that waits for a page's requests to end, and gives those made since its last call. */
export function watchDownloads(page: Page): () => Promise<Download[]> {
  const open = new Set<Request>();
  const made: Download[] = [];
  page.on('request', (request) => {
    const type = request.resourceType();
    // The last document's requests may never be heard of again.
    if (request.isNavigationRequest() && request.frame() === page.mainFrame()) open.clear();
    if (STREAMS.includes(type)) return;
    open.add(request);
    made.push({ url: request.url(), isScript: type === 'script' });
  });
  page.on('requestfinished', (request) => open.delete(request));
  page.on('requestfailed', (request) => open.delete(request));

  return async () => {
    for (let waitedMs = 0; open.size > 0; waitedMs += POLL_MS) {
      if (waitedMs > LIMIT_MS) throw new Error(`The page is still loading ${[...open][0].url()}.`);
      await sleep(POLL_MS);
    }
    return made.splice(0);
  };
}
