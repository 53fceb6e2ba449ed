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
  readonly bytes: Uint8Array<ArrayBuffer>;
  readonly words: Int32Array;
  usedBytes = 0;

  /** With no size it only measures: its pieces are empty, and `usedBytes` adds up what they need. */
  constructor(byteLength = 0) {
    this.bytes = new Uint8Array(byteLength);
    this.words = new Int32Array(this.bytes.buffer);
  }

  take<S extends Storage>(storage: S, length: number): ArrayOf<S> {
    const start = this.usedBytes;
    this.usedBytes += Math.ceil((length * ARRAYS[storage].BYTES_PER_ELEMENT) / ALIGNMENT) * ALIGNMENT;
    const isMeasuring = this.bytes.length === 0;
    return new ARRAYS[storage](this.bytes.buffer, isMeasuring ? 0 : start, isMeasuring ? 0 : length);
  }
}

/**
 * A run of numbers of any storage. Engine code that walks every field goes through `read` and `write`:
 * one array access that met all eight array types would be several times slower than these branches.
 */
export class Cells {
  readonly array: NumberArray;
  /** The same array, under the one name that fits it. The rarer types go through `array`. */
  private readonly f32: Float32Array | undefined;
  private readonly u8: Uint8Array | undefined;
  private readonly i32: Int32Array | undefined;
  private readonly f64: Float64Array | undefined;

  constructor(memory: Memory, storage: Storage, length: number) {
    const array: NumberArray = memory.take(storage, length);
    this.array = array;
    this.f32 = array instanceof Float32Array ? array : undefined;
    this.u8 = array instanceof Uint8Array ? array : undefined;
    this.i32 = array instanceof Int32Array ? array : undefined;
    this.f64 = array instanceof Float64Array ? array : undefined;
  }

  read(index: number): number {
    if (this.f32 !== undefined) return this.f32[index];
    if (this.u8 !== undefined) return this.u8[index];
    if (this.i32 !== undefined) return this.i32[index];
    return this.f64 !== undefined ? this.f64[index] : this.array[index];
  }

  write(index: number, value: number): void {
    if (this.f32 !== undefined) this.f32[index] = value;
    else if (this.u8 !== undefined) this.u8[index] = value;
    else if (this.i32 !== undefined) this.i32[index] = value;
    else if (this.f64 !== undefined) this.f64[index] = value;
    else this.array[index] = value;
  }
}
