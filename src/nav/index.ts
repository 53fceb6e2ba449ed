export { Fog } from './fog.ts';
export { cellAt, centreOfCell, sizeForRadius } from './grid/footprint.ts';
export { NavGrid } from './grid/nav-grid.ts';
export { Neighbours } from './neighbours.ts';
