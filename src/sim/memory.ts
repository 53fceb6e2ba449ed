import type { Storage } from './fields.ts';

const ARRAYS = {
  f32: Float32Array,
  f64: Float64Array,
  i8: Int8Array,
  i16: Int16Array,
  i32: Int32Array,
  u8: Uint8Array,
  u16: Uint16Array,
  u32: Uint32Array,
};
const ALIGNMENT = 16;

type ArrayOf<S extends Storage> = (typeof ARRAYS)[S]['prototype'];
export type NumberArray = ArrayOf<Storage>;

/** A world's one buffer, handed out in consecutive pieces. */
export class Memory {
  readonly buffer: ArrayBuffer;
  readonly f32: Float32Array;
  readonly f64: Float64Array;
  readonly i8: Int8Array;
  readonly i16: Int16Array;
  readonly i32: Int32Array;
  readonly u8: Uint8Array;
  readonly u16: Uint16Array;
  readonly u32: Uint32Array;
  usedBytes = 0;

  /** With no size it only measures: its pieces are empty, and `usedBytes` adds up what they need. */
  constructor(byteLength = 0) {
    this.buffer = new ArrayBuffer(byteLength);
    this.f32 = new Float32Array(this.buffer);
    this.f64 = new Float64Array(this.buffer);
    this.i8 = new Int8Array(this.buffer);
    this.i16 = new Int16Array(this.buffer);
    this.i32 = new Int32Array(this.buffer);
    this.u8 = new Uint8Array(this.buffer);
    this.u16 = new Uint16Array(this.buffer);
    this.u32 = new Uint32Array(this.buffer);
  }

  take<S extends Storage>(storage: S, length: number): ArrayOf<S> {
    const width = ARRAYS[storage].BYTES_PER_ELEMENT;
    const start = this.usedBytes / width;
    this.usedBytes += Math.ceil((length * width) / ALIGNMENT) * ALIGNMENT;
    return this[storage].subarray(start, start + length);
  }
}

/**
 * A run of numbers of any storage. Engine code that walks every field goes through `read` and `write`:
 * one array access that met all eight array types would be several times slower than this switch.
 */
export class Cells {
  readonly array: NumberArray;
  private readonly memory: Memory;
  private readonly storage: Storage;
  private readonly start: number;

  constructor(memory: Memory, storage: Storage, length: number) {
    this.memory = memory;
    this.storage = storage;
    this.array = memory.take(storage, length);
    this.start = this.array.byteOffset / this.array.BYTES_PER_ELEMENT;
  }

  read(index: number): number {
    const { memory, storage } = this;
    const at = this.start + index;
    if (storage === 'f32') return memory.f32[at];
    if (storage === 'u8') return memory.u8[at];
    if (storage === 'i32') return memory.i32[at];
    if (storage === 'f64') return memory.f64[at];
    if (storage === 'u16') return memory.u16[at];
    if (storage === 'u32') return memory.u32[at];
    return storage === 'i16' ? memory.i16[at] : memory.i8[at];
  }

  write(index: number, value: number): void {
    const { memory, storage } = this;
    const at = this.start + index;
    if (storage === 'f32') memory.f32[at] = value;
    else if (storage === 'u8' || storage === 'i8') memory.u8[at] = value;
    else if (storage === 'i32' || storage === 'u32') memory.i32[at] = value;
    else if (storage === 'f64') memory.f64[at] = value;
    else memory.u16[at] = value;
  }
}
