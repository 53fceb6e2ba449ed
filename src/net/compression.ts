import { deflateSync, inflateSync } from 'fflate';
import { WireError } from './wire/bits.ts';

/** A world is mostly zeros and repeats, which the quickest level already finds. */
export const compress = (bytes: Uint8Array): Uint8Array => deflateSync(bytes, { level: 1 });

/** `length` is what the bytes must come to, so that a small message cannot claim much memory. */
export function decompress(bytes: Uint8Array, length: number): Uint8Array {
  try {
    // fflate drops what does not fit, so one spare byte tells data that is too long.
    const result = inflateSync(bytes, { out: new Uint8Array(length + 1) });
    if (result.length === length) return result;
  } catch {}
  throw new WireError('compressed data is damaged');
}
