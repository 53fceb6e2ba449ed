import type { Net, Ticket } from '../client/connector.ts';
import { ManualClock } from '../client/manual-clock.ts';
import { Room } from '../client/room.ts';
import type { Link, Log } from '../net/link.ts';
import type { Room as HostedRoom } from '../net/room/room.ts';
import { hostSolo } from '../net/room/solo.ts';
import type { ServerHooks } from '../server/hooks.ts';
import { Matchmaker } from '../server/matchmaker.ts';
import type { Game } from '../sim/game.ts';
import { createRandom, type Random, type Seed } from '../sim/random.ts';
import type { Schema } from '../sim/schema.ts';
import type { Simulation } from '../sim/simulation.ts';
import { type HeadlessOptions, headlessSettings } from './connect.ts';
import { type Conditions, Wire } from './wire.ts';

/** Promises, such as an `admit` hook's, get to settle this often in simulated time. */
const SETTLE_EVERY_MS = 10;

export interface NetworkSettings<S extends Schema = Schema> extends Conditions {
  seed?: Seed;
  hooks?: ServerHooks;
  maxRooms?: number;
  framesPerSecond?: number;
  /** Called after each tick of each room. */
  onTick?(simulation: Simulation<S>): void;
}

export interface ClientOptions<S extends Schema> extends HeadlessOptions<S> {
  net?: Net;
  address?: string;
  /** Returns to a seat, as a reloaded page does. */
  ticket?: Ticket;
}

export interface LogLine {
  level: keyof Log;
  message: string;
  fields: object;
}

/** A real server and real clients in one process, on a manual clock, over seeded and faulty wires. */
export class SimulatedNetwork<S extends Schema = Schema> {
  readonly clock: ManualClock;
  readonly matchmaker: Matchmaker;
  /** Change it at any time. */
  readonly conditions: Conditions;
  /** While false, new connections fail. */
  isReachable = true;
  readonly logs: LogLine[] = [];
  private readonly game: Game<S>;
  private readonly random: Random;
  private readonly log: Log;
  private readonly ticked: (room: HostedRoom | undefined) => void;
  private readonly wires = new Map<Room<S>, Wire>();
  private readonly soloRooms = new Map<Room<S>, HostedRoom | undefined>();

  constructor(
    game: Game<S>,
    { seed = 0, hooks, maxRooms = 1000, framesPerSecond, onTick, ...conditions }: NetworkSettings<S> = {},
  ) {
    const record = (level: keyof Log) => (fields: object, message: string) =>
      this.logs.push({ level, message, fields });
    const secrets = createRandom(`secrets ${seed}`);
    this.game = game;
    this.conditions = conditions;
    this.ticked = (room) => room && onTick?.(room.match.simulation as Simulation<S>);
    this.clock = new ManualClock(framesPerSecond);
    this.random = createRandom(seed);
    this.log = { info: record('info'), warn: record('warn'), error: record('error') };
    this.matchmaker = new Matchmaker({
      games: [{ game, hooks }],
      timers: this.clock,
      log: this.log,
      maxRooms,
      onTick: (_name, _durationMs, room) => this.ticked(room),
      randomBytes: (count) => Uint8Array.from({ length: count }, () => secrets.uint32()),
    });
  }

  /** Starts a client, and runs the network until it is in a room. */
  async join(options: ClientOptions<S> = {}): Promise<Room<S>> {
    const room = this.start(options);
    while (room.phase === 'connecting') await this.run(SETTLE_EVERY_MS);
    return room;
  }

  /** Starts a client with its frame loop running. */
  start(options: ClientOptions<S> = {}): Room<S> {
    const seed = `${this.random.uint32()}`;
    const room: Room<S> = new Room(this.game, {
      ...headlessSettings(this.game, options, () => room, seed),
      clock: this.clock,
      dialServer: () => this.track(room, this.dial(options.address)),
      dialSolo: () => {
        const wire = new Wire(this.clock, this.random, {});
        const listener = { ticked: () => this.ticked(this.soloRooms.get(room)) };
        this.soloRooms.set(
          room,
          hostSolo(this.game, wire.server, this.clock, this.log, { ...options, seed }, listener),
        );
        return this.track(room, wire);
      },
    });
    room.onFrame(() => {});
    room.start(options.net ?? 'server', options.room ?? '', options.ticket);
    return room;
  }

  /** A bare wire to the server, for speaking the protocol by hand. */
  dial(address = 'local'): Wire {
    const wire = new Wire(this.clock, this.random, this.conditions);
    if (this.isReachable)
      this.matchmaker.accept(this.game.name, wire.server, { address, isLocal: address === 'local' });
    else wire.server.close();
    return wire;
  }

  async run(durationMs: number): Promise<void> {
    for (let leftMs = durationMs; leftMs > 0; leftMs -= SETTLE_EVERY_MS) {
      this.clock.advance(Math.min(leftMs, SETTLE_EVERY_MS));
      await new Promise(setImmediate);
    }
  }

  /** The wire that a client is on now. */
  wireOf(room: Room<S>): Wire {
    return this.wires.get(room) as Wire;
  }

  /** The authoritative simulation of a client's room. */
  simulationOf(room: Room<S>): Simulation<S> {
    const hosted =
      room.net === 'solo' ? this.soloRooms.get(room) : this.matchmaker.room(this.game.name, room.code ?? '');
    if (!hosted) throw new Error('This client is in no room.');
    return hosted.match.simulation as Simulation<S>;
  }

  private track(room: Room<S>, wire: Wire): Link {
    this.wires.set(room, wire);
    return wire.client;
  }
}
