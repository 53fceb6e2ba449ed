import type { Call, DialPeer } from './direct-links.ts';

/** A link that has this much unsent is as good as dead, and the relay takes over. */
const MAX_BUFFERED_BYTES = 8 * 1024 * 1024;

/** A reliable, ordered data channel. Whatever goes wrong with it, the call closes and play stays on the relay. */
export const dialWebRtc: DialPeer = ({ isCaller, iceServers, signal }) => {
  let connection: RTCPeerConnection | undefined;
  let channel: RTCDataChannel | undefined;
  let steps: Promise<unknown> = Promise.resolve();
  let isClosed = false;
  const fail = (): void => call.onClose?.();
  /** Descriptions and candidates must be applied in the order that they came. */
  const then = (step: (peer: RTCPeerConnection) => unknown): void => {
    steps = steps.then(() => isClosed || step(connection ?? open())).catch(fail);
  };

  function open(): RTCPeerConnection {
    const peer = new RTCPeerConnection({ iceServers: [...iceServers] });
    connection = peer;
    // A closing tab does not hang up by itself, and the others would have to wait out its silence.
    addEventListener('pagehide', fail);
    peer.onicecandidate = ({ candidate }) => candidate && signal(JSON.stringify({ candidate }));
    peer.onconnectionstatechange = () => peer.connectionState === 'failed' && fail();
    channel = peer.createDataChannel('tickwork', { negotiated: true, id: 0 });
    channel.binaryType = 'arraybuffer';
    channel.onopen = () => call.onOpen?.();
    channel.onclose = fail;
    channel.onmessage = ({ data }) => data instanceof ArrayBuffer && call.onMessage?.(new Uint8Array(data));
    return peer;
  }

  async function describe(peer: RTCPeerConnection): Promise<void> {
    await peer.setLocalDescription();
    signal(JSON.stringify({ description: peer.localDescription }));
  }

  const call: Call = {
    send(bytes) {
      // `send` throws on a channel that is not open, and for more than the other side takes in one message.
      const fits = bytes.length <= (connection?.sctp?.maxMessageSize ?? 0);
      if (fits && channel?.readyState === 'open' && channel.bufferedAmount < MAX_BUFFERED_BYTES)
        channel.send(bytes.slice());
      else fail();
    },
    close() {
      isClosed = true;
      removeEventListener('pagehide', fail);
      connection?.close();
    },
    hear: (text) =>
      then(async (peer) => {
        const { description, candidate } = JSON.parse(text);
        // One bad candidate, such as a late one from an earlier call, leaves the others to try.
        if (candidate) return peer.addIceCandidate(candidate).catch(() => {});
        await peer.setRemoteDescription(description);
        if (!isCaller) await describe(peer);
      }),
  };
  if (isCaller) then(describe);
  return call;
};
