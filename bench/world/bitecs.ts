import { crc32 } from 'node:zlib';
import { addComponents, addEntity, asBuffer, createWorld, query } from 'bitecs';
import { createSnapshotDeserializer, createSnapshotSerializer } from 'bitecs/serialization';
import type { Trial } from '../harness/trial.ts';
import { BATCH, checkMoved, MOVERS, snapshotTrial, type Vectors } from './work.ts';

// Ids start at 1.
const vectors = (count: number): Vectors => ({
  x: new Float32Array(count + 1),
  y: new Float32Array(count + 1),
});

function move(world: object, position: Vectors, velocity: Vectors): void {
  const { x, y } = position;
  const { x: vx, y: vy } = velocity;
  const movers = query(world, [position, velocity], asBuffer);
  for (let index = 0; index < movers.length; index++) {
    const mover = movers[index];
    x[mover] += vx[mover];
    y[mover] += vy[mover];
  }
}

export function iterate(): Trial {
  const world = createWorld();
  const position = vectors(MOVERS);
  const velocity = vectors(MOVERS);
  const movers = Array.from({ length: MOVERS }, (_, index) => {
    const mover = addEntity(world);
    addComponents(world, mover, position, velocity);
    position.x[mover] = index;
    velocity.x[mover] = 1;
    velocity.y[mover] = -2;
    return mover;
  });
  return {
    run: () => move(world, position, velocity),
    check: (runs) => checkMoved(position, movers, runs),
  };
}

export function snapshot(): Trial {
  const world = createWorld();
  const components = Array.from({ length: 8 }, () => vectors(BATCH));
  const entities = Array.from({ length: BATCH }, () => addEntity(world));
  for (const entity of entities) addComponents(world, entity, components);
  // Each save copies the whole working buffer, which is 100 MB by default. This one just fits.
  const serialize = createSnapshotSerializer(world, components, new ArrayBuffer(110 * BATCH));
  // Mapping each id to itself restores in place, which is cheaper than emptying and refilling the world.
  const deserialize = createSnapshotDeserializer(world, components, new Map(entities.map((it) => [it, it])));
  let saved: ArrayBuffer;
  return snapshotTrial({
    columns: components.flatMap(({ x, y }) => [x, y]),
    entities,
    save() {
      saved = serialize();
      // bitECS has no hash, so it gets Node's fastest.
      return crc32(new Uint8Array(saved));
    },
    restore: () => deserialize(saved),
  });
}
