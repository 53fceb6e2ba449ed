import type { Link } from '../net/link.ts';
import type { Port } from '../net/lockstep/peer-messages.ts';

/** A link over a message port. Each message's buffer is transferred, and `null` closes. */
export function portLink(port: MessagePort): Link {
  const link: Link = {
    send(bytes) {
      const { buffer } = bytes.slice();
      port.postMessage(buffer, [buffer]);
    },
    close() {
      port.postMessage(null);
      port.close();
    },
  };
  port.onmessage = ({ data }) => (data ? link.onMessage?.(new Uint8Array(data)) : link.onClose?.());
  return link;
}

/** One end of the line between a page and its peer. A message's `bytes` are transferred, not copied. */
export function peerPort<Out extends object, In>(port: MessagePort): Port<Out, In> {
  const end: Port<Out, In> = {
    post: (message) =>
      port.postMessage(
        message,
        'bytes' in message && message.bytes instanceof Uint8Array ? [message.bytes.buffer] : [],
      ),
    close: () => port.close(),
  };
  port.onmessage = ({ data }) => end.onMessage?.(data);
  return end;
}
