// A baked mesh is four 32-bit words (mark, version, triangle count, node count), the triangles, the order and
// the leaf sizes, all little-endian. Boxes are left out: they are quick to fit, and then cannot be wrong.

import { MAX_DEPTH, type Partition } from './partition.ts';
import type { Tree } from './tree.ts';
import { checkTriangles, solidTriangles } from './triangles.ts';

/** "TWTM" */
const MARK = 0x4d545754;
const VERSION = 1;
const HEADER_BYTES = 16;

export function bake({ triangles, order, leafSizes }: Tree): Uint8Array {
  const orderAt = HEADER_BYTES + triangles.byteLength;
  const bytes = new Uint8Array(orderAt + order.byteLength + leafSizes.length);
  new Uint32Array(bytes.buffer, 0, 4).set([MARK, VERSION, triangles.length / 9, leafSizes.length]);
  new Float32Array(bytes.buffer, HEADER_BYTES, triangles.length).set(triangles);
  new Uint32Array(bytes.buffer, orderAt, order.length).set(order);
  bytes.set(leafSizes, orderAt + order.byteLength);
  return bytes;
}

export function unbake(bytes: Uint8Array): Partition & { triangles: Float32Array } {
  // The copy is aligned, wherever the bytes lay in their file.
  const { buffer, length } = new Uint8Array(bytes);
  if (length < HEADER_BYTES) throw refusal('they are too short');
  const [mark, version, triangleCount, nodeCount] = new Uint32Array(buffer, 0, 4);
  if (mark !== MARK) throw refusal('they are something else');
  if (version !== VERSION) throw refusal(`they are of version ${version}, and this engine reads ${VERSION}`);

  const orderAt = HEADER_BYTES + triangleCount * 36;
  if (length < orderAt) throw refusal('they are too short');
  const triangles = new Float32Array(buffer, HEADER_BYTES, triangleCount * 9);
  checkTriangles(triangles);
  const solid = solidTriangles(triangles);
  const sizesAt = orderAt + solid.byteLength;
  if (length !== sizesAt + nodeCount) throw refusal(`there are ${length}, not ${sizesAt + nodeCount}`);

  const order = new Uint32Array(buffer, orderAt, solid.length);
  const leafSizes = new Uint8Array(buffer, sizesAt, nodeCount);
  if (!holdsAll(order, solid, triangleCount) || !isTree(leafSizes, order.length)) {
    throw refusal('their tree is damaged');
  }
  return { triangles, order, leafSizes };
}

function refusal(reason: string): Error {
  return new Error(`These bytes are not a baked TriangleMesh: ${reason}. Make them again with mesh.bake().`);
}

function holdsAll(order: Uint32Array, wanted: Uint32Array, triangleCount: number): boolean {
  const isHeld = new Uint8Array(triangleCount);
  for (const triangle of order) isHeld[triangle] = 1;
  return wanted.every((triangle) => isHeld[triangle] === 1);
}

function isTree(leafSizes: Uint8Array, slotCount: number): boolean {
  const depths = slotCount > 0 ? [0] : [];
  let slots = 0;
  for (const size of leafSizes) {
    const depth = depths.pop();
    if (depth === undefined || depth >= MAX_DEPTH) return false;
    if (size === 0) depths.push(depth + 1, depth + 1);
    slots += size;
  }
  return depths.length === 0 && slots === slotCount;
}
