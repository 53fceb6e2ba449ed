// The container that recordings and saves share. docs/replays.md gives the format: people keep these files,
// so any change to what is written, here or in the codecs beneath, needs a new version and the old reader.
import { strToU8 } from 'fflate';
import { hashWords } from '../../sim/hash.ts';
import { compress } from '../compression.ts';

export const MAGIC = { recording: 'TKWR', save: 'TKWS' } as const;
export type FileType = keyof typeof MAGIC;
export const FORMAT_VERSION = 1;
export const PREFACE_BYTES = 8;

export const BLOCK_KINDS = ['header', 'state', 'log', 'keyframe', 'frames', 'end'] as const;
export type BlockKind = (typeof BLOCK_KINDS)[number];
/** Six words: the checksum, the kind, the first and last tick, and the length unpacked and packed. */
export const BLOCK_HEAD_BYTES = 24;

export const paddedLength = (length: number): number => Math.ceil(length / 4) * 4;

/** Of everything in a block after the checksum itself. `block` starts on a word. */
export const checksumOf = (block: Uint8Array): number =>
  hashWords(new Int32Array(block.buffer, block.byteOffset + 4, block.length / 4 - 1));

export function packBlock(
  kind: BlockKind,
  data: Uint8Array,
  firstTick = 0,
  lastTick = firstTick,
): Uint8Array {
  const packed = compress(data);
  const block = new Uint8Array(BLOCK_HEAD_BYTES + paddedLength(packed.length));
  const words = new Uint32Array(block.buffer);
  words.set([BLOCK_KINDS.indexOf(kind), firstTick, lastTick, data.length, packed.length], 1);
  block.set(packed, BLOCK_HEAD_BYTES);
  words[0] = checksumOf(block);
  return block;
}

export const kindOf = (block: Uint8Array): BlockKind => BLOCK_KINDS[block[4]];

export const packJson = (kind: BlockKind, value: unknown): Uint8Array =>
  packBlock(kind, strToU8(JSON.stringify(value)));

export const totalLength = (blocks: readonly Uint8Array[]): number =>
  blocks.reduce((sum, { length }) => sum + length, 0);

export function joinFile(type: FileType, blocks: readonly Uint8Array[]): Uint8Array<ArrayBuffer> {
  const file = new Uint8Array(PREFACE_BYTES + totalLength(blocks));
  file.set(strToU8(MAGIC[type]));
  new DataView(file.buffer).setUint32(4, FORMAT_VERSION, true);
  let offset = PREFACE_BYTES;
  for (const block of blocks) {
    file.set(block, offset);
    offset += block.length;
  }
  return file;
}
