import { realClock } from '../clock.ts';

/** A browser may start to read the file some time after the click, as when it asks where to put it. */
const KEEP_MS = 60_000;

/** Has the browser save `bytes` among its downloads. */
export function downloadFile(bytes: Uint8Array, name: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(
    new Blob([bytes as Uint8Array<ArrayBuffer>], { type: 'application/octet-stream' }),
  );
  link.download = name;
  link.click();
  realClock.after(KEEP_MS, () => URL.revokeObjectURL(link.href));
}
