import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BitReader, BitWriter } from './bits.ts';

test('values of any width come back, also when copied from writer to writer', () => {
  const value = fc
    .integer({ min: 0, max: 32 })
    .chain((bits) => fc.tuple(fc.constant(bits), fc.integer({ min: 0, max: 2 ** bits - 1 })));
  const property = fc.property(
    fc.array(value, { size: 'medium' }),
    fc.nat(31),
    fc.integer({ min: 0, max: 2 ** 35 - 1 }),
    fc.double(),
    (values, lead, big, float) => {
      const piece = new BitWriter();
      for (const [bits, number] of values) piece.write(number, bits);
      const writer = new BitWriter();
      writer.write(-1, 32);
      writer.rewind(lead).append(piece);
      writer.varint(big);
      writer.f64(float);
      const reader = new BitReader(writer.bytes());
      expect(reader.read(lead)).toBe(2 ** lead - 1);
      expect(values.map(([bits]) => [bits, reader.read(bits)])).toEqual(values);
      expect([reader.varint(), reader.f64()]).toEqual([big, float]);
      reader.end();
    },
  );
  fc.assert(property, { seed: 1 });
});
