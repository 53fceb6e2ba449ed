// The `perf` build is becsy without its run-time checks.
import { System, Type, World } from '@lastolivegames/becsy/lib/perf.js';
import type { Trial } from '../harness/trial.ts';
import { BATCH, Tally } from './work.ts';

class Position {
  static schema = { x: Type.float32, y: Type.float32 };
  declare x: number;
  declare y: number;
}

class Velocity {
  static schema = { x: Type.float32, y: Type.float32 };
  declare x: number;
  declare y: number;
}

const tally = new Tally();

class Create extends System {
  movers = this.query((q) => q.current.with(Position, Velocity).write);

  override execute(): void {
    tally.leftOver += this.movers.current.length;
    for (let index = 0; index < BATCH; index++) {
      this.createEntity(Position, { x: index, y: index }, Velocity, { x: 1, y: 1 });
    }
  }
}

class Destroy extends System {
  order = this.schedule((s) => s.after(Create));
  movers = this.query((q) => q.current.with(Position, Velocity).write);

  override execute(): void {
    const movers = this.movers.current;
    tally.present += movers.length;
    tally.values += movers[BATCH - 1].read(Velocity).y;
    for (let index = 0; index < movers.length; index++) movers[index].delete();
  }
}

class Add extends System {
  placed = this.query((q) => q.current.with(Position));
  movers = this.query((q) => q.current.with(Position).and.with(Velocity).write);

  override execute(): void {
    tally.leftOver += this.movers.current.length;
    const placed = this.placed.current;
    for (let index = 0; index < placed.length; index++) placed[index].add(Velocity, { x: 1, y: 1 });
  }
}

class Remove extends System {
  order = this.schedule((s) => s.after(Add));
  movers = this.query((q) => q.current.with(Position).and.with(Velocity).write);

  override execute(): void {
    const movers = this.movers.current;
    tally.present += movers.length;
    tally.values += movers[BATCH - 1].read(Velocity).y;
    for (let index = 0; index < movers.length; index++) movers[index].remove(Velocity);
  }
}

/** What is deleted stays in limbo for a frame or two, so the limits are several batches. */
function createWorld(systems: (new () => System)[]): Promise<World> {
  return World.create({
    defs: [Position, Velocity, systems],
    maxEntities: 4 * BATCH,
    maxLimboComponents: 12 * BATCH,
    maxShapeChangesPerFrame: 12 * BATCH,
    defaultComponentStorage: 'sparse',
  });
}

export async function churn(): Promise<Trial> {
  const world = await createWorld([Create, Destroy]);
  return { run: () => world.execute(), check: (runs) => tally.check(runs) };
}

export async function toggle(): Promise<Trial> {
  const world = await createWorld([Add, Remove]);
  for (let index = 0; index < BATCH; index++) world.createEntity(Position);
  return { run: () => world.execute(), check: (runs) => tally.check(runs) };
}
