export { type GovernorOptions, type GpuCounts, QualityGovernor } from '../client/graphics/index.ts';
export { UNPACK_COLOUR } from './colour.ts';
export { disposeTree } from './dispose.ts';
export { Figure, type FigureModel, Figures } from './figures.ts';
export { Instances } from './instances.ts';
export { type Insertions, type Patch, patchMaterial, placeVertices } from './patch.ts';
export { type Fall, type Ragdoll, type RagdollOptions, Ragdolls } from './ragdolls.ts';
export type { Bone, Placement, Rig } from './rig.ts';
export { Viewport, type ViewportOptions } from './viewport.ts';
