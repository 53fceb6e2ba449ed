export { boxContact, type Contact, circleBoxContact, circleContact, separateCircles } from './contact.ts';
export { boxesOverlap, circleOverlapsBox, circlesOverlap, pointInBox, pointInCircle } from './overlap.ts';
export { rayToBox, rayToCircle, segmentHitsBox, segmentHitsCircle } from './ray.ts';
export type { Box, Normal, Positions } from './shapes.ts';
export { Side, slideBox } from './slide-box.ts';
export { slideCircle } from './slide-circle.ts';
