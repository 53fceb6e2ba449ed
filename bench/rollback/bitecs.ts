import { addComponents, addEntity, asBuffer, createWorld, query } from 'bitecs';
import { createSnapshotDeserializer, createSnapshotSerializer } from 'bitecs/serialization';
import type { Trial } from '../harness/trial.ts';
import { advance, MOVERS, rollbackTrial, startOf, type Vectors } from './work.ts';

// Ids start at 1.
const vectors = (): Vectors => ({ x: new Float32Array(MOVERS + 1), y: new Float32Array(MOVERS + 1) });

function move(world: object, position: Vectors, velocity: Vectors): void {
  const { x, y } = position;
  const { x: vx, y: vy } = velocity;
  const movers = query(world, [position, velocity], asBuffer);
  for (let index = 0; index < movers.length; index++) {
    advance(x, vx, movers[index]);
    advance(y, vy, movers[index]);
  }
}

export function resimulate(): Trial {
  const world = createWorld();
  const [position, velocity] = [vectors(), vectors()];
  const movers = Array.from({ length: MOVERS }, (_, index) => {
    const mover = addEntity(world);
    const start = startOf(index);
    addComponents(world, mover, position, velocity);
    for (const axis of ['x', 'y'] as const) {
      position[axis][mover] = start.position[axis];
      velocity[axis][mover] = start.velocity[axis];
    }
    return mover;
  });
  // As in the `snapshot` case of `world`: a working buffer that just fits, and a restore in place.
  const serialize = createSnapshotSerializer(world, [position, velocity], new ArrayBuffer(32 * MOVERS));
  const deserialize = createSnapshotDeserializer(
    world,
    [position, velocity],
    new Map(movers.map((it) => [it, it])),
  );
  const slots: ArrayBuffer[] = [];
  return rollbackTrial({
    position,
    movers,
    step: () => move(world, position, velocity),
    save(slot) {
      slots[slot] = serialize();
    },
    restore: (slot) => deserialize(slots[slot]),
  });
}
