import type { Link } from '../net/link.ts';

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
