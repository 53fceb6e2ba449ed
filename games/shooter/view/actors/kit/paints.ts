export interface Paint {
  /** sRGB, as 0xRRGGBB. */
  readonly colour: number;
  readonly roughness: number;
  readonly metalness?: number;
  /** How much light of its own colour it gives. */
  readonly glow?: number;
  /** How strongly it is camouflaged, from 0 to 1. */
  readonly mottle?: number;
  /** How far it takes the team's colour. */
  readonly dye?: number;
}

/** The team's colour glows a little everywhere, so that no shadow hides it. */
export const TEAM: Paint = { colour: 0xc4c4c4, roughness: 0.5, dye: 1, glow: 0.25 };
export const LAMP: Paint = { colour: 0xffffff, roughness: 0.2, dye: 1, glow: 1.8 };
export const RUBBER: Paint = { colour: 0x26272a, roughness: 0.85 };
export const GLOVE: Paint = { colour: 0x453d34, roughness: 0.75 };
export const POLYMER: Paint = { colour: 0x2b2d30, roughness: 0.6 };
export const GUNMETAL: Paint = { colour: 0x484b50, roughness: 0.42, metalness: 0.7 };
export const STEEL: Paint = { colour: 0xa9adb3, roughness: 0.3, metalness: 0.9 };
export const BRASS: Paint = { colour: 0xe0b058, roughness: 0.3, metalness: 0.8 };
export const SHELL: Paint = { colour: 0x8e1c14, roughness: 0.45 };
/** What sights aim with. It is green because so much of the foundry is red. */
export const BEAD: Paint = { colour: 0x20ff20, roughness: 1, glow: 1.6 };
export const HOLLOW: Paint = { colour: 0x08080a, roughness: 1 };
