// Rays against a tree. Corners are sheared into a frame where the ray runs along one axis from the origin, so
// that a hit is a test in 2D. Two triangles that share an edge compute the same number for it, with opposite
// signs, and so no ray passes between them.

import { MAX_DEPTH } from './partition.ts';
import type { Tree } from './tree.ts';

/** Boxes count as this much larger, so that rounding in their test never hides a hit. */
const BOX_MARGIN = 1e-6;
/** Stands in for a part of the direction that is zero, which would make a NaN of the box test. */
const TINY = 1e-200;

export class Ray {
  x = 0.5;
  y = 0.5;
  z = 0.5;
  dx = 0.5;
  dy = 0.5;
  dz = 0.5;
  /** How far to look, and after a hit its distance. */
  distance = 0.5;
  triangle = -1;
  /** After a cast for any hit, the leaf that held it. */
  leaf = 0;

  private readonly origin = new Float64Array(3);
  private readonly direction = new Float64Array(3);
  private readonly pendingNodes = new Uint32Array(MAX_DEPTH);
  private readonly pendingEntries = new Float64Array(MAX_DEPTH);
  /** The axis on which the direction is longest. */
  private along = 0;

  /** Finds the nearest hit, with the lowest index among equals, or else any one, trying the `suspect` leaf first. */
  cast(tree: Tree, isAnyEnough: boolean, suspect = 0): boolean {
    const { boxes, links, leafSizes } = tree;
    const { x, y, z, pendingNodes, pendingEntries } = this;
    this.triangle = -1;
    this.check();
    if (leafSizes.length === 0 || (this.dx === 0 && this.dy === 0 && this.dz === 0)) return false;
    this.chooseFrame();
    this.leaf = suspect;
    if (suspect > 0 && leafSizes[suspect] > 0) this.testLeaf(tree, suspect);
    if (this.triangle >= 0) return true;
    const perX = 1 / (this.dx || TINY);
    const perY = 1 / (this.dy || TINY);
    const perZ = 1 / (this.dz || TINY);
    // Which of a box's six numbers are the faces that the ray enters by, and which it leaves by.
    const inX = perX < 0 ? 3 : 0;
    const inY = perY < 0 ? 4 : 1;
    const inZ = perZ < 0 ? 5 : 2;
    const marginX = Math.abs(perX) * BOX_MARGIN;
    const marginY = Math.abs(perY) * BOX_MARGIN;
    const marginZ = Math.abs(perZ) * BOX_MARGIN;

    pendingNodes[0] = 0;
    pendingEntries[0] = 0;
    for (let count = 1; count > 0; ) {
      const node = pendingNodes[--count];
      if (pendingEntries[count] > this.distance) continue;
      if (leafSizes[node] > 0) {
        this.testLeaf(tree, node);
        this.leaf = node;
        if (isAnyEnough && this.triangle >= 0) return true;
        continue;
      }
      const countBefore = count;
      for (let side = 0; side < 2; side++) {
        const child = side === 0 ? node + 1 : links[node];
        const at = child * 6;
        let entry = (boxes[at + inX] - x) * perX - marginX;
        let exit = (boxes[at + 3 - inX] - x) * perX + marginX;
        const entryY = (boxes[at + inY] - y) * perY - marginY;
        const exitY = (boxes[at + 5 - inY] - y) * perY + marginY;
        const entryZ = (boxes[at + inZ] - z) * perZ - marginZ;
        const exitZ = (boxes[at + 7 - inZ] - z) * perZ + marginZ;
        if (entryY > entry) entry = entryY;
        if (entryZ > entry) entry = entryZ;
        if (exitY < exit) exit = exitY;
        if (exitZ < exit) exit = exitZ;
        if (entry > exit || exit < 0 || entry > this.distance) continue;
        // The nearer child goes on top.
        let place = count++;
        if (place > countBefore && entry > pendingEntries[countBefore]) {
          pendingNodes[place] = pendingNodes[countBefore];
          pendingEntries[place] = pendingEntries[countBefore];
          place = countBefore;
        }
        pendingNodes[place] = child;
        pendingEntries[place] = entry;
      }
    }
    return this.triangle >= 0;
  }

  private check(): void {
    const { x, y, z, dx, dy, dz, distance } = this;
    if (Number.isFinite(x + y + z + dx + dy + dz) && !Number.isNaN(distance)) return;
    throw new RangeError(
      `A ray needs a finite start and direction, and a length, but goes from (${x}, ${y}, ${z}) along (${dx}, ${dy}, ${dz}) for ${distance}.`,
    );
  }

  private chooseFrame(): void {
    const { origin, direction } = this;
    origin[0] = this.x;
    origin[1] = this.y;
    origin[2] = this.z;
    direction[0] = this.dx;
    direction[1] = this.dy;
    direction[2] = this.dz;
    const longer = Math.abs(this.dy) > Math.abs(this.dx) ? 1 : 0;
    this.along = Math.abs(this.dz) > Math.abs(direction[longer]) ? 2 : longer;
  }

  private testLeaf({ triangles, order, links, leafSizes }: Tree, node: number): void {
    const { origin, direction, along } = this;
    const across = along === 2 ? 0 : along + 1;
    const up = 3 - along - across;
    const shearAcross = direction[across] / direction[along];
    const shearUp = direction[up] / direction[along];
    for (let slot = links[node], end = slot + leafSizes[node]; slot < end; slot++) {
      const triangle = order[slot];
      const at = triangle * 9;
      const az = triangles[at + along] - origin[along];
      const bz = triangles[at + 3 + along] - origin[along];
      const cz = triangles[at + 6 + along] - origin[along];
      const ax = triangles[at + across] - origin[across] - shearAcross * az;
      const bx = triangles[at + 3 + across] - origin[across] - shearAcross * bz;
      const cx = triangles[at + 6 + across] - origin[across] - shearAcross * cz;
      const ay = triangles[at + up] - origin[up] - shearUp * az;
      const by = triangles[at + 3 + up] - origin[up] - shearUp * bz;
      const cy = triangles[at + 6 + up] - origin[up] - shearUp * cz;
      const weightA = cx * by - cy * bx;
      const weightB = ax * cy - ay * cx;
      const weightC = bx * ay - by * ax;
      if ((weightA < 0 || weightB < 0 || weightC < 0) && (weightA > 0 || weightB > 0 || weightC > 0))
        continue;
      const weight = weightA + weightB + weightC;
      if (weight === 0) continue;
      const distance = (az + (weightB * (bz - az) + weightC * (cz - az)) / weight) / direction[along];
      if (distance < 0 || distance > this.distance) continue;
      if (distance === this.distance && this.triangle >= 0 && triangle > this.triangle) continue;
      this.distance = Math.abs(distance);
      this.triangle = triangle;
    }
  }
}
