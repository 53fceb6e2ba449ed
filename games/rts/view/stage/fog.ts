/** A tile's light when it has never been seen, has been, and is now. */
export const Light = { unexplored: 0, remembered: 128, visible: 255 };

/** Fog as a picture with one byte a tile, to sample bilinearly at `x / side, y / side`. */
export class FogImage {
  /** Changes when `light` does. */
  version = 0;
  /** `land.side` squared of them. Each eases towards one of `Light`, and multiplies the colour of the land. */
  light = new Uint8Array(0);
}
