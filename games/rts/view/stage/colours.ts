// Every colour on a stage is sRGB, as 0xRRGGBB.

/** By realm. They differ in lightness as well as hue, so that they survive colour blindness. */
export const REALM_COLOURS = [0x2f7bff, 0xe8402a, 0xffdf38, 0x12b38a, 0x8a45d6, 0xff9420, 0x8fe3ff, 0xff9ccf];
export const WHITE = 0xffffff;

/** How something stands to whoever is looking. */
export const STANCE_COLOURS = { own: 0x5cf27a, ally: 0x5cc8ff, enemy: 0xff4d40, neutral: 0xffd84d };
