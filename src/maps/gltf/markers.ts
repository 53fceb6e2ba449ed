import type { Node } from '@gltf-transform/core';
import type { TriangleMesh } from '../../collide/index.ts';
import { demand } from '../../sim/fields.ts';
import { atan2 } from '../../sim/math.ts';
import { type Bounds, boundsOf, type Spawn } from '../level/level.ts';
import { PERSON, standBelow } from '../level/standing.ts';
import { MAX_MARKERS } from '../limits.ts';
import { transform, trianglesOf } from './triangles.ts';

/** `spawn`, `spawn_a`, `Spawn.B.001` and `SpawnPoint3`, but not `spawn_room`. */
const SPAWN = /^spawn(?:[\s_.-]?point)?(?:[\s_.-]?(?:team[\s_.-]?)?([ab]))?[\s_.\d()-]*$/i;
const LADDER = /^ladder/i;
/** A spawn is let down to the floor from at most this high. */
const MAX_DROP_METRES = 5;
/** A ladder that is drawn is solid too, so it is climbed from this near. */
const LADDER_REACH_METRES = 0.5;
const CUBE = [-1, 1].flatMap((x) => [-1, 1].flatMap((y) => [-1, 1].map((z) => [x, y, z])));

/** The nodes of such a name. One that only groups others is no marker itself, and a mesh's parts are not either. */
function markersAmong(nodes: readonly Node[], name: RegExp): Node[] {
  const isNamed = (node: Node | null): node is Node => name.test(node?.getName() ?? '');
  const isGroup = (node: Node): boolean => !node.getMesh() && node.listChildren().some(isNamed);
  const isPart = (parent: Node | null): boolean => isNamed(parent) && parent.getMesh() !== null;
  const markers = nodes.filter((node) => isNamed(node) && !isGroup(node) && !isPart(node.getParentNode()));
  demand(
    markers.length <= MAX_MARKERS,
    `It has ${markers.length} nodes named like "${markers[0]?.getName()}", and the limit is ${MAX_MARKERS}. Rename some.`,
  );
  return markers;
}

/** Of all that a node and its descendants draw, if they draw anything. */
function drawnBounds(node: Node): Bounds | undefined {
  const corners: number[] = [];
  node.traverse((part) => {
    const triangles = trianglesOf(part);
    if (triangles.length > 0) corners.push(...Object.values(boundsOf(triangles)).flat());
  });
  return corners.length > 0 ? boundsOf(corners) : undefined;
}

export function namedSpawns(
  nodes: readonly Node[],
  mesh: TriangleMesh,
  warn: (warning: string) => void,
): Spawn[] {
  return markersAmong(nodes, SPAWN).flatMap((node) => {
    const matrix = node.getWorldMatrix();
    const [x, y, z] = transform(matrix, [0, 0, 0]);
    // From a little above, since a marker on the floor may be just under it.
    const top = (drawnBounds(node)?.max[1] ?? y) + PERSON.stepHeight;
    const place = standBelow(mesh, { x, y: top, z }, MAX_DROP_METRES + PERSON.stepHeight);
    if (!place) {
      warn(
        `The spawn "${node.getName()}" is left out: nobody can stand at or within ${MAX_DROP_METRES} m under ` +
          `(${[x, y, z].map((value) => value.toFixed(2)).join(', ')}). Move it over a floor, and clear of walls.`,
      );
      return [];
    }
    const letter = SPAWN.exec(node.getName())?.[1]?.toLowerCase() ?? '';
    return { ...place, yaw: atan2(matrix[8], matrix[10]), team: ['a', 'b'].indexOf(letter) };
  });
}

export function namedLadders(nodes: readonly Node[]): Bounds[] {
  return markersAmong(nodes, LADDER).map((node) => {
    const drawn = drawnBounds(node);
    if (!drawn) return boundsOf(CUBE.flatMap((corner) => transform(node.getWorldMatrix(), corner)));
    const { min, max } = drawn;
    return {
      min: [min[0] - LADDER_REACH_METRES, min[1], min[2] - LADDER_REACH_METRES],
      max: [max[0] + LADDER_REACH_METRES, max[1], max[2] + LADDER_REACH_METRES],
    };
  });
}
