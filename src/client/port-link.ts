import type { Link } from '../net/link.ts';
import type { Port } from '../net/lockstep/peer-messages.ts';

/** A message on one of the lines between a page and its worker. */
export interface Parcel {
  readonly line: number;
  readonly data: unknown;
}

/** Many two-way lines over one worker's messages. Unlike separate ports, they keep one order between them. */
export class Lines {
  readonly #post: (parcel: Parcel, transfer: Transferable[]) => void;
  readonly #ends = new Map<number, { onMessage?(data: unknown): void }>();

  constructor(post: (parcel: Parcel, transfer: Transferable[]) => void) {
    this.#post = post;
  }

  /** This side's end of a line. A message's `bytes` are transferred, not copied. */
  open<Out extends object, In>(line: number): Port<Out, In> {
    const end: Port<Out, In> = {
      post: (data) => {
        const transfer = 'bytes' in data && data.bytes instanceof Uint8Array ? [data.bytes.buffer] : [];
        if (this.#ends.has(line)) this.#post({ line, data }, transfer);
      },
      close: () => this.#ends.delete(line),
    };
    this.#ends.set(line, end);
    return end;
  }

  receive({ line, data }: Parcel): void {
    this.#ends.get(line)?.onMessage?.(data);
  }
}

/** One with no bytes closes the link. */
type LinkMessage = { bytes?: Uint8Array };

export function portLink(port: Port<LinkMessage, LinkMessage>): Link {
  const link: Link = {
    send: (bytes) => port.post({ bytes: bytes.slice() }),
    close() {
      port.post({});
      port.close();
    },
  };
  port.onMessage = ({ bytes }) => (bytes ? link.onMessage?.(bytes) : link.onClose?.());
  return link;
}
