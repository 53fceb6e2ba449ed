import type { Field, Fields } from '../../sim/fields.ts';
import type { Values } from '../../sim/schema.ts';
import { fromCode, fromNumber, toCode, toNumber } from '../../sim/values.ts';
import { type BitReader, type BitWriter, bitsFor } from './bits.ts';
import { type CellCodec, type CodecSettings, cellCodec } from './number-codec.ts';

interface Entry {
  readonly name: string;
  readonly path: string;
  readonly field: Field;
  readonly codec: CellCodec;
}

const readCell = (reader: BitReader, cell: Field, codec: CellCodec): unknown =>
  fromNumber(cell, fromCode(cell, codec.read(reader)));

/** Writes and reads plain objects of declared fields: inputs, commands, events and the handshake. */
export class StructCodec<F extends Fields = Fields> {
  private readonly entries: readonly Entry[];

  constructor(owner: string, fields: F, settings: CodecSettings) {
    this.entries = Object.entries(fields).map(([name, field]) => {
      const path = `${owner}.${name}`;
      return { name, path, field, codec: cellCodec(path, field, settings) };
    });
  }

  write(writer: BitWriter, values: Readonly<Values<F>>): void {
    for (const { name, path, field, codec } of this.entries) {
      const value: unknown = values[name];
      if (value === undefined) throw new RangeError(`${path} is missing`);
      const cell = field.item ?? field;
      if (!field.item) {
        codec.write(writer, toCode(cell, toNumber(cell, value)));
        continue;
      }
      const items = value as string | readonly unknown[];
      if (items.length > field.capacity) {
        throw new RangeError(`${path} holds at most ${field.capacity} items, and was given ${items.length}`);
      }
      writer.write(items.length, bitsFor(field.capacity + 1));
      for (let at = 0; at < items.length; at++) {
        const item = typeof items === 'string' ? items.charCodeAt(at) : toNumber(cell, items[at]);
        codec.write(writer, toCode(cell, item));
      }
    }
  }

  read(reader: BitReader): Values<F> {
    const values: Record<string, unknown> = {};
    for (const { name, path, field, codec } of this.entries) {
      const cell = field.item ?? field;
      if (!field.item) {
        values[name] = readCell(reader, cell, codec);
        continue;
      }
      const items = Array.from({ length: reader.below(field.capacity + 1, `the length of ${path}`) }, () =>
        readCell(reader, cell, codec),
      );
      values[name] = field.kind === 'text' ? String.fromCharCode(...(items as number[])) : items;
    }
    return values as Values<F>;
  }
}

/** Several structs told apart by name: a game's commands, or its events. */
export class VariantCodec {
  private readonly what: string;
  private readonly names: readonly string[];
  private readonly codecs: readonly StructCodec[];

  constructor(what: string, variants: Readonly<Record<string, Fields>>, settings: CodecSettings) {
    this.what = what;
    this.names = Object.keys(variants);
    this.codecs = this.names.map((name) => new StructCodec(name, variants[name], settings));
  }

  write(writer: BitWriter, name: string, values: Values<Fields>): void {
    const index = this.names.indexOf(name);
    writer.write(index, bitsFor(this.names.length));
    this.codecs[index].write(writer, values);
  }

  read(reader: BitReader): { name: string; values: Values<Fields> } {
    const index = reader.below(this.names.length, `the kind of ${this.what}`);
    return { name: this.names[index], values: this.codecs[index].read(reader) };
  }
}
