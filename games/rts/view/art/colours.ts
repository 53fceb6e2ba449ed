/** Each realm's colour as sRGB 0xrrggbb. They are the lobby's, which stay apart under colour blindness. */
export const REALM_COLOURS: readonly number[] = [
  0x56b4e9, 0xf2842b, 0xf0e442, 0xd98cb8, 0x12b58a, 0xffffff, 0x8585ff, 0xb3a58c,
];

/** The linear red, green and blue of an sRGB 0xrrggbb. */
export function linearOf(colour: number): [red: number, green: number, blue: number] {
  const channel = (shift: number): number => {
    const value = ((colour >> shift) & 255) / 255;
    return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
  };
  return [channel(16), channel(8), channel(0)];
}
