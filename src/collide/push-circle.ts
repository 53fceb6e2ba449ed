import { hypot } from '../sim/math.ts';
import { type Contact, circleBoxContact } from './contact.ts';
import { findEscape } from './escape.ts';
import { type Box, float32Step, type Point } from './shapes.ts';

/**
 * The part of a circle's radius that is solid. The rim beyond it may graze a box unnoticed, which is what
 * carries a circle over the seam between two boxes when its distance from them is off by a rounding error.
 */
export const SOLID_FRACTION = 1 - 1e-6;
const MAX_PUSHES = 8;

const contact: Contact = { normalX: 0, normalY: 0, depth: 0 };
const deepest: Contact = { normalX: 0, normalY: 0, depth: 0 };
const wayOut: Point = { x: 0, y: 0 };

/** Further than storing this circle's centre as float32 can move it. */
export function roundingMargin(centre: Point, radius: number): number {
  return float32Step(Math.abs(centre.x) + Math.abs(centre.y) + radius);
}

/** Moves a circle out of all the boxes, however deep it lies, and says whether it was in any. */
export function freeCircle(centre: Point, radius: number, boxes: readonly Box[]): boolean {
  const { x, y } = centre;
  if (!findDeepest(centre, radius, boxes)) return false;
  // In a gap that it fits exactly, a circle may have no place that is free to the last bit.
  const freed = pushCircle(centre, radius, boxes) || deepest.depth < 2 * roundingMargin(centre, radius);
  const pushed = freed ? hypot(centre.x - x, centre.y - y) : Infinity;
  if (pushed > radius && findEscape(x - radius, y - radius, 2 * radius, 2 * radius, boxes, wayOut) < pushed) {
    centre.x = x + wayOut.x;
    centre.y = y + wayOut.y;
  }
  return true;
}

/** Pushes a circle out of one box after another, deepest first, and says whether that freed it. */
export function pushCircle(centre: Point, radius: number, boxes: readonly Box[]): boolean {
  let lastNormalX = 0;
  let lastNormalY = 0;
  for (let pushes = 0; findDeepest(centre, radius, boxes); pushes++) {
    if (pushes === MAX_PUSHES) return false;
    const { normalX, normalY, depth } = deepest;
    // In a wedge, a straight push leads back into the last box. One along that box's surface clears both.
    const opposition = Math.min(0, normalX * lastNormalX + normalY * lastNormalY);
    const sineSquared = 1 - opposition * opposition;
    const wayOutIsNear = depth * depth < radius * radius * sineSquared;
    centre.x += depth * (wayOutIsNear ? (normalX - opposition * lastNormalX) / sineSquared : normalX);
    centre.y += depth * (wayOutIsNear ? (normalY - opposition * lastNormalY) / sineSquared : normalY);
    lastNormalX = normalX;
    lastNormalY = normalY;
  }
  return true;
}

function findDeepest(centre: Point, radius: number, boxes: readonly Box[]): boolean {
  deepest.depth = 0;
  for (const box of boxes) {
    if (!circleBoxContact(centre.x, centre.y, radius, box, contact) || contact.depth <= deepest.depth)
      continue;
    deepest.normalX = contact.normalX;
    deepest.normalY = contact.normalY;
    deepest.depth = contact.depth;
  }
  return deepest.depth > radius * (1 - SOLID_FRACTION);
}
