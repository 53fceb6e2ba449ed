import { hypot } from '../sim/math.ts';
import { circleOverlapsBox, nearestX, nearestY } from './overlap.ts';
import { freeCircle, pushCircle, roundingMargin, SOLID_FRACTION } from './push-circle.ts';
import { rayToCircle, rayToGrownBox } from './ray.ts';
import type { Box, Point, Positions } from './shapes.ts';

/** After this many surfaces in one move the circle is wedged, and stops. */
const MAX_SLIDES = 4;

const centre: Point = { x: 0, y: 0 };
const impact = { time: 0, x: 0, y: 0, normalX: 0, normalY: 0 };

/**
 * Pushes a circle, whose centre is the entity's position, out of any boxes that it is in. Then moves it by
 * (dx, dy), sliding along walls and round corners. Returns whether a box pushed it or was in its way.
 */
export function slideCircle(
  body: Positions,
  entity: number,
  radius: number,
  dx: number,
  dy: number,
  boxes: readonly Box[],
): boolean {
  centre.x = body.x[entity];
  centre.y = body.y[entity];
  if (!(radius > 0 && Number.isFinite(centre.x + centre.y + radius + dx + dy))) {
    throw new RangeError(
      `slideCircle needs finite numbers and a radius above 0, but entity ${entity} is at (${centre.x}, ${centre.y}), has radius ${radius} and moves by (${dx}, ${dy}).`,
    );
  }
  const pushed = freeCircle(centre, radius, boxes);
  const blocked = slide(radius, dx, dy, boxes);
  store(body, entity, radius, boxes);
  return pushed || blocked;
}

function slide(radius: number, dx: number, dy: number, boxes: readonly Box[]): boolean {
  let restX = dx;
  let restY = dy;
  let slides = 0;
  // A slide that turns against the wish would make the circle shiver in a corner.
  for (; slides < MAX_SLIDES && restX * dx + restY * dy > 0; slides++) {
    if (!findImpact(radius * SOLID_FRACTION, restX, restY, boxes)) {
      centre.x += restX;
      centre.y += restY;
      break;
    }
    const { time, normalX, normalY } = impact;
    centre.x = impact.x + normalX * radius;
    centre.y = impact.y + normalY * radius;
    const alongSurface = (restY * normalX - restX * normalY) * (1 - time);
    restX = -normalY * alongSurface;
    restY = normalX * alongSurface;
  }
  return slides > 0;
}

/** Finds the first point of any box that the moving circle runs into. */
function findImpact(radius: number, dx: number, dy: number, boxes: readonly Box[]): boolean {
  const reach = radius + Math.abs(dx) + Math.abs(dy);
  impact.time = 1;
  for (const box of boxes) {
    if (!circleOverlapsBox(centre.x, centre.y, reach, box)) continue;
    const time = timeOfTouch(radius, dx, dy, box);
    if (time >= impact.time) continue;
    const x = centre.x + dx * time;
    const y = centre.y + dy * time;
    const touchX = nearestX(x, box);
    const touchY = nearestY(y, box);
    const approaching = (touchX - x) * dx + (touchY - y) * dy > 0;
    if (!approaching) continue;
    const distance = hypot(x - touchX, y - touchY);
    impact.time = time;
    impact.x = touchX;
    impact.y = touchY;
    impact.normalX = (x - touchX) / distance;
    impact.normalY = (y - touchY) / distance;
  }
  return impact.time < 1;
}

/** A circle touches a box when its centre reaches that box grown by the radius, with round corners. */
function timeOfTouch(radius: number, dx: number, dy: number, box: Box): number {
  const time = rayToGrownBox(centre.x, centre.y, dx, dy, box, radius);
  if (time > 1) return Infinity;
  const x = centre.x + dx * time;
  const y = centre.y + dy * time;
  const cornerX = nearestX(x, box);
  const cornerY = nearestY(y, box);
  if (cornerX === x || cornerY === y) return time;
  return rayToCircle(centre.x, centre.y, dx, dy, cornerX, cornerY, radius);
}

/** Storing a position may round it into a box. Where there is room, this stores one a little further out. */
function store(body: Positions, entity: number, radius: number, boxes: readonly Box[]): void {
  body.x[entity] = centre.x;
  body.y[entity] = centre.y;
  if (!overlapsAny(body.x[entity], body.y[entity], radius, boxes)) return;
  if (!pushCircle(centre, radius / SOLID_FRACTION + roundingMargin(centre, radius), boxes)) return;
  body.x[entity] = centre.x;
  body.y[entity] = centre.y;
}

function overlapsAny(x: number, y: number, radius: number, boxes: readonly Box[]): boolean {
  for (const box of boxes) if (circleOverlapsBox(x, y, radius, box)) return true;
  return false;
}
