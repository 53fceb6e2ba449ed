export { type Ear, FirstPersonEar, type Hearing, type Place, TopDownEar } from './ears.ts';
export { SAMPLE_HERTZ } from './layer.ts';
export { type Loop, Mixer, type MixerOptions, type Placement, type Playing } from './mixer.ts';
export { type Layer, noise, type Recipe, type Shaping, tone, type Wave } from './recipe.ts';
export { renderSound } from './render.ts';
export type { VolumeName, Volumes } from './volumes.ts';
