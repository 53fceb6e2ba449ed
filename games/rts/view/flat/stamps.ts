import { paintParticleSheet } from 'tickwork/client';
import type { AtlasSprite, Picture, SpriteAtlas } from 'tickwork/pixi';

/** An atlas draws from the middle of one outermost pixel to that of the other, so these are one unit long. */
const BLOCK = whiteOf(2, 2, 0.5, 0.5, () => 255);
/** Clear at its top and bottom, for smooth edges. Its solid part is `STRIP_WIDTH` wide. */
const STRIP = whiteOf(2, 6, 0.5, 3, (_, row) => (row === 0 || row === 5 ? 0 : 255));
export const STRIP_WIDTH = 4;

/** The plain white sprites that particles, lines, tiles and bars are drawn with. */
export class Stamps {
  private readonly atlas: SpriteAtlas;
  private readonly pictures = [...particlePictures(), BLOCK, STRIP];
  /** Each `ParticleShape` is at its own number. */
  readonly sprites: AtlasSprite[] = [];

  constructor(atlas: SpriteAtlas) {
    this.atlas = atlas;
  }

  get block(): AtlasSprite {
    return this.sprites[this.sprites.length - 2];
  }

  get strip(): AtlasSprite {
    return this.sprites[this.sprites.length - 1];
  }

  /** Puts back any that the atlas has let go. */
  renew(): void {
    for (let at = 0; at < this.pictures.length; at++) {
      if (!this.sprites[at]?.isHeld) this.sprites[at] = this.atlas.add(this.pictures[at]);
    }
  }
}

function particlePictures(): Picture[] {
  const { cellsAcross, sidePixels, opacities } = paintParticleSheet();
  const side = sidePixels / cellsAcross;
  return Array.from({ length: cellsAcross ** 2 }, (_, cell) => {
    const corner = (Math.floor(cell / cellsAcross) * sidePixels + (cell % cellsAcross)) * side;
    return whiteOf(
      side,
      side,
      side / 2,
      side / 2,
      (column, row) => opacities[corner + row * sidePixels + column],
    );
  });
}

function whiteOf(
  width: number,
  height: number,
  anchorX: number,
  anchorY: number,
  opacityAt: (column: number, row: number) => number,
): Picture {
  const pixels = new Uint8Array(width * height * 4).map((_, at) =>
    opacityAt((at >> 2) % width, Math.floor((at >> 2) / width)),
  );
  return { width, height, anchorX, anchorY, pixels };
}
