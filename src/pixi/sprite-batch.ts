import type { AtlasSprite, SpriteAtlas } from './atlas.ts';
import { packColour, QuadBatch } from './quad-batch.ts';

const WHITE = 0xffffff;

const VERTEX = `
in vec4 aPlace;
in vec4 aBox;
in vec4 aFrame;
in vec4 aTint;
in vec4 aMask;
out vec2 vUv;
flat out vec4 vTint;
flat out vec4 vMask;
flat out float vCover;
void main() {
  vec2 local = mix(aBox.xy, aBox.zw, aPosition);
  float turn = aPlace.z;
  place(aPlace.xy + mat2(cos(turn), sin(turn), -sin(turn), cos(turn)) * local);
  vUv = mix(aFrame.xy, aFrame.zw, aPosition);
  vTint = aTint.bgra;
  vMask = aMask.bgra;
  vCover = aPlace.w;
}`;

// With premultiplied colours, a sprite that covers nothing adds light, so both kinds share one blend mode.
const FRAGMENT = `
uniform sampler2D uColours;
uniform sampler2D uMasks;
in vec2 vUv;
flat in vec4 vTint;
flat in vec4 vMask;
flat in float vCover;
out vec4 colour;
void main() {
  vec4 texel = texture(uColours, vUv);
  vec3 dyed = texel.rgb * mix(vec3(1.0), vMask.rgb, texture(uMasks, vUv).r) * vTint.rgb;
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
  private readonly texel: number;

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
    this.texel = 1 / atlas.side;
  }

  override begin(): void {
    super.begin();
    this.pen.reset();
  }

  /** Puts its anchor at x, y. A sprite that the atlas no longer holds is left out. */
  add(sprite: AtlasSprite, x: number, y: number, scaleX = 1, scaleY = scaleX): void {
    if (!sprite.isHeld) return;
    const at = this.next();
    const { floats, words, pen, texel } = this;
    const top = 0.5 + (sprite.height - 1) * (1 - pen.shown);
    const right = sprite.width - 0.5;
    const bottom = sprite.height - 0.5;
    floats[at] = x;
    floats[at + 1] = y;
    floats[at + 2] = pen.angle;
    floats[at + 3] = pen.isAdditive ? 0 : 1;
    floats[at + 4] = (0.5 - sprite.anchorX) * scaleX;
    floats[at + 5] = (top - sprite.anchorY) * scaleY;
    floats[at + 6] = (right - sprite.anchorX) * scaleX;
    floats[at + 7] = (bottom - sprite.anchorY) * scaleY;
    floats[at + 8] = (sprite.x + 0.5) * texel;
    floats[at + 9] = (sprite.y + top) * texel;
    floats[at + 10] = (sprite.x + right) * texel;
    floats[at + 11] = (sprite.y + bottom) * texel;
    words[at + 12] = packColour(pen.tint, pen.opacity);
    words[at + 13] = packColour(pen.maskColour, pen.flash);
  }
}
