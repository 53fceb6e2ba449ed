// Each faction's few materials, shared by its units and its buildings. Colours are sRGB.
import type { FactionName } from '../../data/factions.ts';
import { glow, type Paint } from './kit/index.ts';

export type Palette = Readonly<
  Record<'skin' | 'metal' | 'trim' | 'wood' | 'stone' | 'cloth' | 'dark', number>
> & {
  readonly magic: Paint;
};

// biome-ignore format: a table
export const PALETTES: Readonly<Record<FactionName, Palette>> = {
  // Bright steel, gold and limestone. Upright and even: kite shields, plumes and suns.
  dawn: { skin: 0xf0b98d, metal: 0xc9d3e0, trim: 0xf2bd3f, wood: 0x9a6436, stone: 0xdcd5c3, cloth: 0xf5eeda, dark: 0x4a4458, magic: glow(0xffe58a) },
  // Olive skin, black iron, hide and bone. Top-heavy and lashed together: tusks and spikes.
  ironjaw: { skin: 0x93a23e, metal: 0x70747e, trim: 0xf0e2bd, wood: 0x7d4a28, stone: 0x8f7f6c, cloth: 0xb5763f, dark: 0x3f2c26, magic: glow(0xff5a36) },
  // Bone, tarnished iron and violet shrouds. Thin and ragged: ribs, hooks and grave light.
  hollow: { skin: 0xe6e0c6, metal: 0x727a90, trim: 0xb4bccb, wood: 0x54454a, stone: 0x6d6a7e, cloth: 0x4d3670, dark: 0x272136, magic: glow(0x7dffa6) },
  // Bark, leaves and pale antler. Grown and never cut: curves, boughs and fireflies.
  thornwood: { skin: 0xe9c79a, metal: 0xd9e6c8, trim: 0xa6d84e, wood: 0x855a36, stone: 0x8d9582, cloth: 0x2f7d44, dark: 0x47301f, magic: glow(0xe4ff7a) },
  // Brass, copper and gunmetal. Round and riveted: boilers, cogs and chimneys.
  cogwright: { skin: 0xf2b08e, metal: 0xdba63f, trim: 0xc2643a, wood: 0x7c5334, stone: 0x8a929e, cloth: 0xe3d3b0, dark: 0x3b404c, magic: glow(0x7df0ff) },
  // Plum chitin, amber flesh and wax. Low and jointed: shells, sacs and scythes.
  chitter: { skin: 0xe0a458, metal: 0x6f3a6e, trim: 0xf5e3b0, wood: 0xa3553f, stone: 0xb08a58, cloth: 0xdcecdf, dark: 0x35203c, magic: glow(0xc6ff3d) },
  // Sea-green scales, coral and pearl. Flowing: fins, spirals and scallops.
  tide: { skin: 0x4cc2b4, metal: 0xf3e6dc, trim: 0xff7d6b, wood: 0xc9a86a, stone: 0x6f93a0, cloth: 0x2a6f9e, dark: 0x1d3f5e, magic: glow(0x8ff6ff) },
  // Red hide, basalt and lava. Jagged: horns, cracks and flames.
  cinder: { skin: 0xcf3f2e, metal: 0x57505e, trim: 0xe8b667, wood: 0x7a2626, stone: 0x4b4048, cloth: 0x8f8588, dark: 0x2a2129, magic: glow(0xffa526) },
  // White fur, blue steel and ice. Broad and shaggy: beards, horns and crystals.
  rime: { skin: 0xf0c0a4, metal: 0x8798b0, trim: 0xb5e6fa, wood: 0x6e5039, stone: 0x7d8899, cloth: 0xf2f3f0, dark: 0x35405a, magic: glow(0xa6f0ff) },
};
