export type { GpuCounts } from '../client/graphics/index.ts';
export { type AtlasSprite, type Picture, SpriteAtlas } from './atlas.ts';
export { packColour, QuadBatch, type QuadBatchOptions } from './quad-batch.ts';
export { type Pen, SpriteBatch } from './sprite-batch.ts';
export { type PixiOptions, type PixiView, startPixi } from './start.ts';
