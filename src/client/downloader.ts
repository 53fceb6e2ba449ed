import type { Link } from '../net/link.ts';
import type { FileKind } from '../net/lockstep/peer-messages.ts';
import { encodeAction } from '../net/protocol.ts';
import { joinBytes } from '../net/wire/bits.ts';

/** Fetches files from a server room, one at a time. */
export class Downloader {
  private queue: Promise<unknown> = Promise.resolve();
  private current:
    | { pieces: Uint8Array[]; resolve(bytes: Uint8Array): void; reject(error: Error): void }
    | undefined;

  fetch(kind: FileKind, link: () => Link | undefined): Promise<Uint8Array> {
    const ask = (): Promise<Uint8Array> =>
      new Promise((resolve, reject) => {
        this.current = { pieces: [], resolve, reject };
        if (link()) link()?.send(encodeAction({ name: 'download', kind }));
        else this.fail('There is no connection to the room.');
      });
    const file = this.queue.then(ask, ask);
    this.queue = file.catch(() => {});
    return file;
  }

  receive(piece: Uint8Array, isLast: boolean): void {
    this.current?.pieces.push(piece.slice());
    if (!isLast) return;
    this.current?.resolve(joinBytes(this.current.pieces));
    this.current = undefined;
  }

  fail(message: string): void {
    this.current?.reject(new Error(message));
    this.current = undefined;
  }
}
