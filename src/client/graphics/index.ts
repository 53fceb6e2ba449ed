// What `tickwork/three` and `tickwork/pixi` share. Each exports it again, and `tickwork/client` does not.
export type { GpuCounts } from './counts.ts';
export { type GovernorOptions, QualityGovernor } from './governor.ts';
export { Graphics, type GraphicsOptions } from './graphics.ts';
