import type { Link } from '../net/link.ts';

/** A link over a WebSocket that may still be opening. ws's sockets fit as well as the browser's. */
export function socketLink(socket: WebSocket): Link {
  const early: Uint8Array<ArrayBuffer>[] = [];
  const link: Link = {
    send(bytes) {
      if (socket.readyState === socket.OPEN) socket.send(bytes.slice());
      else if (socket.readyState === socket.CONNECTING) early.push(bytes.slice());
    },
    close: () => socket.close(),
  };
  socket.binaryType = 'arraybuffer';
  socket.onopen = () => {
    for (const bytes of early.splice(0)) socket.send(bytes);
  };
  socket.onmessage = ({ data }) => link.onMessage?.(new Uint8Array(data));
  socket.onerror = socket.onclose = () => link.onClose?.();
  return link;
}

/** A game's socket is beside its page, which may be given as `/game`, `/game/` or `/game/index.html`. */
export function socketUrl(pageUrl: string | URL): string {
  const url = new URL(pageUrl);
  const folder = url.pathname.replace(/[^/]*\.html$/, '').replace(/\/?$/, '/');
  return `${url.origin.replace(/^http/, 'ws')}${folder}ws`;
}
