import type { AtlasSprite, SpriteAtlas } from './atlas.ts';
import { packColour, QuadBatch } from './quad-batch.ts';

const WHITE = 0xffffff;

const VERTEX = `
in vec4 aPlace;
in vec4 aBox;
in vec4 aFrame;
in vec4 aTint;
in vec4 aMask;
out vec2 vWithin;
flat out vec2 vCorner;
flat out vec4 vTint;
flat out vec4 vMask;
flat out float vCover;
void main() {
  vec2 local = mix(aBox.xy, aBox.zw, aPosition);
  float turn = aPlace.z;
  place(aPlace.xy + mat2(cos(turn), sin(turn), -sin(turn), cos(turn)) * local);
  vCorner = aFrame.xy;
  vWithin = aFrame.zw * aPosition;
  vTint = aTint.bgra;
  vMask = aMask.bgra;
  vCover = aPlace.w;
}`;

// With premultiplied colours, a sprite that covers nothing adds light, so both kinds share one blend mode.
const FRAGMENT = `
uniform sampler2D uColours;
uniform sampler2D uMasks;
in vec2 vWithin;
flat in vec2 vCorner;
flat in vec4 vTint;
flat in vec4 vMask;
flat in float vCover;
out vec4 colour;
void main() {
  // Rounded before it is added, so that a sprite gives the same bytes wherever in the atlas it is.
  vec2 uv = (vCorner + round(vWithin * 64.0) / 64.0) / vec2(textureSize(uColours, 0));
  vec4 texel = texture(uColours, uv);
  vec3 dyed = texel.rgb * mix(vec3(1.0), vMask.rgb, texture(uMasks, uv).r) * vTint.rgb;
  colour = vec4(mix(dyed, texel.aaa, vMask.a), texel.a * vCover) * vTint.a;
}`;

/** How the sprites that are added next are drawn. Colours are 0xRRGGBB. */
export class Pen {
  /** Multiplies the whole sprite. */
  tint = WHITE;
  /** Multiplies it where its picture's mask says. */
  maskColour = WHITE;
  opacity = 1;
  /** From 0 to 1: how far it is whitened. */
  flash = 0;
  /** Radians, clockwise about its anchor. */
  angle = 0;
  /** The share of its height that is drawn, from the bottom up. */
  shown = 1;
  isAdditive = false;

  reset(): this {
    this.tint = this.maskColour = WHITE;
    this.opacity = this.shown = 1;
    this.flash = this.angle = 0;
    this.isAdditive = false;
    return this;
  }
}

/** Any number of an atlas's sprites in one draw call, in the order that they are added, with no object for each. */
export class SpriteBatch extends QuadBatch {
  readonly pen = new Pen();

  private readonly placing = new Float32Array(4);

  constructor(atlas: SpriteAtlas) {
    super({
      attributes: {
        aPlace: 'float32x4',
        aBox: 'float32x4',
        aFrame: 'float32x4',
        aTint: 'unorm8x4',
        aMask: 'unorm8x4',
      },
      vertex: VERTEX,
      fragment: FRAGMENT,
      resources: { uColours: atlas.colours, uMasks: atlas.masks },
    });
  }

  override begin(): void {
    super.begin();
    this.pen.reset();
  }

  /** Puts its anchor at x, y. A sprite that the atlas no longer holds is left out. */
  add(sprite: AtlasSprite, x: number, y: number, scaleX = 1, scaleY = scaleX): void {
    // This much is small enough to be inlined. Passing fractions to a call that is not would allocate for each.
    const { placing } = this;
    placing[0] = x;
    placing[1] = y;
    placing[2] = scaleX;
    placing[3] = scaleY;
    if (sprite.isHeld) this.write(sprite);
  }

  private write(sprite: AtlasSprite): void {
    const at = this.next();
    const { floats, words, pen, placing } = this;
    const scaleX = placing[2];
    const scaleY = placing[3];
    const top = 0.5 + Math.round((sprite.height - 1) * (1 - pen.shown));
    const right = sprite.width - 0.5;
    const bottom = sprite.height - 0.5;
    floats[at] = placing[0];
    floats[at + 1] = placing[1];
    floats[at + 2] = pen.angle;
    floats[at + 3] = pen.isAdditive ? 0 : 1;
    floats[at + 4] = (0.5 - sprite.anchorX) * scaleX;
    floats[at + 5] = (top - sprite.anchorY) * scaleY;
    floats[at + 6] = (right - sprite.anchorX) * scaleX;
    floats[at + 7] = (bottom - sprite.anchorY) * scaleY;
    floats[at + 8] = sprite.x + 0.5;
    floats[at + 9] = sprite.y + top;
    floats[at + 10] = right - 0.5;
    floats[at + 11] = bottom - top;
    words[at + 12] = packColour(pen.tint, pen.opacity);
    words[at + 13] = packColour(pen.maskColour, pen.flash);
  }
}
