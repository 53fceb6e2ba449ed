export { Crowd, type CrowdState, type SendOptions } from './crowd/crowd.ts';
export { FORMATIONS, type Formation } from './crowd/formation.ts';
export { moverFields } from './crowd/mover.ts';
export { routeStore } from './crowd/routes.ts';
export { Fog } from './fog.ts';
export { cellAt, centreOfCell, sizeForRadius } from './grid/footprint.ts';
export { NavGrid } from './grid/nav-grid.ts';
export { Neighbours } from './neighbours.ts';
