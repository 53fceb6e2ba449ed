import { realClock } from 'tickwork/client';
import type { AtlasSprite, SpriteAtlas } from 'tickwork/pixi';
import { CLIPS, type Clip, type Model } from '../art/model.ts';
import { paintModel, type Shot } from '../art/paint/index.ts';
import { PITCH } from './lens.ts';

const FACINGS = 8;
/** The sizes that models are painted at, in pixels a tile. A sprite is never shrunk by more than one step. */
const SIZES = [14, 20, 28, 40, 56, 80];
/** With nine steps, a frame falls on the moment of a blow. */
const STEPS: Record<Clip, number> = { idle: 6, walk: 8, attack: 9, cast: 9, work: 9, die: 6 };
const STEPS_BY_CLIP = CLIPS.map((clip) => STEPS[clip]);
const MAX_FRAMES = 10;
/** How long a frame may spend painting, and how long on models that have nothing at all to show. */
const BUDGET_MS = 3;
const URGENT_BUDGET_MS = 12;

export function sizeFor(pixelsPerTile: number): number {
  let size = 0;
  while (size < SIZES.length - 1 && SIZES[size] < pixelsPerTile * 0.95) size++;
  return size;
}
export const turnFor = (facing: number): number =>
  Math.round((facing / (2 * Math.PI)) * FACINGS) & (FACINGS - 1);
export const frameFor = (clip: number, phase: number): number => Math.round(phase * STEPS_BY_CLIP[clip]) | 0;

export interface Cel {
  readonly sprite: AtlasSprite;
  readonly pixelsPerTile: number;
}

interface Sheet {
  readonly cels: Map<number, Cel>;
  /** By clip and facing, the last that was used: it stands in for one that there is no time to paint. */
  readonly recent: (Cel | undefined)[];
  latest: Cel | undefined;
}

/** Each model's sprites, painted as they are first needed. A pixel test's time stands still, so it gets them all. */
export class Sheets {
  private readonly atlas: SpriteAtlas;
  private readonly sheets = new Map<Model, Sheet>();
  private spentMs = 0;

  constructor(atlas: SpriteAtlas) {
    this.atlas = atlas;
  }

  beginFrame(): void {
    this.spentMs = 0;
  }

  /** `clip` is an index into `CLIPS`. The rest are whole numbers too, from the functions above. */
  find(model: Model, size: number, turn: number, clip: number, frame: number): Cel | undefined {
    const sheet = this.sheets.get(model) ?? this.addSheet(model);

    const stance = clip * FACINGS + turn;
    const key = (stance * MAX_FRAMES + frame) * SIZES.length + size;
    let cel = held(sheet.cels.get(key));
    if (!cel) {
      const standIn = held(sheet.recent[stance]) ?? held(sheet.recent[turn]) ?? held(sheet.latest);
      if (this.spentMs >= (standIn ? BUDGET_MS : URGENT_BUDGET_MS)) return standIn;
      const shot = {
        clip: CLIPS[clip],
        phase: frame / STEPS_BY_CLIP[clip],
        facing: (turn / FACINGS) * 2 * Math.PI,
        pitch: PITCH,
      };
      cel = this.paint(model, SIZES[size], shot);
      sheet.cels.set(key, cel);
    }
    sheet.recent[stance] = sheet.latest = cel;
    return cel;
  }

  private addSheet(model: Model): Sheet {
    const sheet = {
      cels: new Map(),
      recent: Array(CLIPS.length * FACINGS).fill(undefined),
      latest: undefined,
    };
    this.sheets.set(model, sheet);
    return sheet;
  }

  private paint(model: Model, pixelsPerTile: number, shot: Shot): Cel {
    const startMs = realClock.now();
    const { width, height, originX, originY, pixels, teamPixels } = paintModel(model, pixelsPerTile, shot);
    const mask = new Uint8ClampedArray(width * height);
    for (let pixel = 0, at = 0; pixel < mask.length; pixel++, at += 4) {
      const cover = pixels[at + 3] / 255;
      if (cover === 0) continue;
      mask[pixel] = (teamPixels as Uint8ClampedArray)[at + 3] / cover;
      for (let channel = 0; channel < 3; channel++) pixels[at + channel] *= cover;
    }
    const sprite = this.atlas.add({ width, height, anchorX: originX, anchorY: originY, pixels, mask });
    this.spentMs += realClock.now() - startMs;
    return { sprite, pixelsPerTile };
  }
}

const held = (cel: Cel | undefined): Cel | undefined => (cel?.sprite.isHeld ? cel : undefined);
