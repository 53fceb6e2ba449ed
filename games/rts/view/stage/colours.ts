// Every colour on a stage is sRGB, as 0xRRGGBB.

export { REALM_COLOURS } from '../art/colours.ts';
export const WHITE = 0xffffff;

/** How something stands to whoever is looking. */
export const STANCE_COLOURS = { own: 0x5cf27a, ally: 0x5cc8ff, enemy: 0xff4d40, neutral: 0xffd84d };
