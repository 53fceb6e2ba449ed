import type { ContentLabel } from '../sim/content.ts';

/** A download that brings nothing for this long has failed. */
const STALL_MS = 20_000;

/** Fetches content in a page, and says how many bytes have arrived. */
export async function download(
  { name, byteCount }: ContentLabel,
  url: string,
  onProgress: (byteCount: number) => void,
): Promise<Uint8Array> {
  const stalling = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  let received = 0;
  const advance = (count: number): void => {
    clearTimeout(timer);
    timer = setTimeout(() => stalling.abort(new Error('the download stalled')), STALL_MS);
    received += count;
    onProgress(Math.min(received, byteCount));
  };
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(piece, next) {
      advance(piece.length);
      next.enqueue(piece);
    },
  });
  try {
    advance(0);
    const response = await fetch(url, { signal: stalling.signal });
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    return new Uint8Array(await new Response(response.body?.pipeThrough(counter)).arrayBuffer());
  } catch (cause) {
    const why = (cause as Error).message;
    throw new Error(`"${name}" could not be fetched (${why}). Check the connection, and reload the page.`, {
      cause,
    });
  } finally {
    clearTimeout(timer);
  }
}
