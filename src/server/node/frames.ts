import type { Duplex } from 'node:stream';

// Writes WebSocket frames (RFC 6455, section 5.2) straight to the socket. `ws.send` would need a copy of
// the message anyway, and then corks the socket to write header and payload apart. Frames stay in order
// with the library's own pongs and closes because, without compression, it too writes at once.

const FINAL_BINARY_FRAME = 0x82;
const LENGTH_IN_16_BITS = 126;
const LENGTH_IN_64_BITS = 127;
const MAX_SPARE_PAYLOAD_BYTES = 1024;

/** By payload length: a frame that the kernel has taken whole, free to be filled again. */
const spareFrames: (Buffer | undefined)[] = new Array(MAX_SPARE_PAYLOAD_BYTES + 1).fill(undefined);

/** Sends a copy of `payload` as one binary message. Returns the frame's size. */
export function writeFrame(socket: Duplex, payload: Uint8Array): number {
  const { length } = payload;
  const isSmall = length <= MAX_SPARE_PAYLOAD_BYTES;
  const frame = (isSmall && spareFrames[length]) || emptyFrame(length);
  frame.set(payload, frame.length - length);
  socket.write(frame);
  if (isSmall) spareFrames[length] = socket.writableLength === 0 ? frame : undefined;
  return frame.length;
}

function emptyFrame(payloadBytes: number): Buffer {
  const headerBytes = payloadBytes < LENGTH_IN_16_BITS ? 2 : payloadBytes <= 0xffff ? 4 : 10;
  // Outside Node's pool, where a small frame in a stalled socket would pin a whole slab.
  const frame = Buffer.allocUnsafeSlow(headerBytes + payloadBytes);
  frame[0] = FINAL_BINARY_FRAME;
  if (headerBytes === 2) {
    frame[1] = payloadBytes;
  } else if (headerBytes === 4) {
    frame[1] = LENGTH_IN_16_BITS;
    frame.writeUInt16BE(payloadBytes, 2);
  } else {
    frame[1] = LENGTH_IN_64_BITS;
    frame.writeBigUInt64BE(BigInt(payloadBytes), 2);
  }
  return frame;
}
