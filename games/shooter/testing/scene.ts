import type { Room } from 'tickwork/client';
import type { Entity, GameEvent, OptionsOf } from 'tickwork/sim';
import { type NetworkSettings, SimulatedNetwork } from 'tickwork/testing';
import game from '../sim/game.ts';
import type { Input, schema, View, World } from '../sim/schema.ts';
import { renewContacts } from '../sim/senses/contact.ts';
import { eyeHeightAt } from '../sim/skeleton.ts';
import { resetCamera } from '../sim/weapons/camera.ts';
import type { Vector } from '../sim/weapons/spread.ts';

type Schema = typeof schema;
export const FRAME_RATES = [30, 60, 144];
export const withoutBots = { ...game, players: { ...game.players, fill: 0 } };

/** Puts a soldier somewhere, at rest. */
export function place(world: World, soldier: Entity, x: number, y: number, z: number): void {
  world.add(soldier, 'pose', { x, y, z });
  world.add(soldier, 'motion', { vx: 0, vy: 0, vz: 0 });
  resetCamera(world, soldier);
  renewContacts(world, soldier);
}

/** The input that puts a soldier's crosshair on a point, whatever its recoil. */
export function aimAt(
  { pose, arms }: View,
  soldier: Entity,
  { x, y, z }: Vector,
): Pick<Input, 'yaw' | 'pitch'> {
  const [dx, dz] = [x - pose.x[soldier], z - pose.z[soldier]];
  const dy = y - pose.y[soldier] - eyeHeightAt(pose.crouch[soldier]);
  return {
    yaw: Math.atan2(-dx, -dz) - arms.recoilYaw[soldier],
    pitch: Math.atan2(dy, Math.hypot(dx, dz)) - arms.recoilPitch[soldier],
  };
}

/** A real client whose controls a test holds. */
export interface Person {
  readonly room: Room<Schema>;
  readonly soldier: Entity;
  controls: Partial<Input>;
  /** Called as the controls are read for a tick. */
  onRead?(): void;
  /** The data of each event of this name that its view has had. */
  heard(name: string): GameEvent['data'][];
}

/** A server room on the test range, with no bots and no protection, on a simulated network. */
export class Scene {
  readonly network: SimulatedNetwork<Schema>;
  private readonly options: Partial<OptionsOf<Schema>>;
  private readonly people: Person[] = [];
  private afterTick: (() => void) | undefined;

  constructor(settings: NetworkSettings<Schema> = {}, options: Partial<OptionsOf<Schema>> = {}) {
    this.network = new SimulatedNetwork(withoutBots, { ...settings, onTick: () => this.afterTick?.() });
    this.options = { map: 'range', protectionSeconds: 0, ...options };
  }

  /** The server's. */
  get world(): World {
    return this.network.simulationOf(this.people[0].room).world;
  }

  /** The first to join is on team 0, the second on team 1, and so on by turns. */
  async join(x: number, y: number, z: number): Promise<Person> {
    const index = this.people.length;
    const room = await this.network.join({
      room: this.people[0]?.room.code ?? 'new',
      options: this.options,
      input: () => {
        this.people[index]?.onRead?.();
        return this.people[index]?.controls ?? {};
      },
    });
    const events: { name: string; data: GameEvent['data'] }[] = [];
    for (const name of ['shot', 'hit', 'wounded', 'killed', 'heard', 'landed'] as const)
      room.on(name, (data) => events.push({ name, data }));
    await this.network.run(300);
    const soldier = this.network.simulationOf(room).world.avatar(room.player);
    const heard = (name: string) => events.filter((event) => event.name === name).map(({ data }) => data);
    const person = { room, soldier, controls: {}, heard };
    this.people.push(person);
    place(this.world, soldier, x, y, z);
    await this.network.run(400);
    return person;
  }

  /** Lets time pass, and gives what `measure` said after each of the server's ticks. */
  async run<Sample>(seconds: number, measure?: () => Sample): Promise<Sample[]> {
    const samples: Sample[] = [];
    this.afterTick = measure && (() => samples.push(measure()));
    await this.network.run(seconds * 1000);
    this.afterTick = undefined;
    return samples;
  }
}
