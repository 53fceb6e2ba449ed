import type { Player } from '../../sim/fields.ts';
import { type AnyGame, sendTicks } from '../../sim/game.ts';
import { Simulation } from '../../sim/simulation.ts';
import type { Command } from '../../sim/step.ts';
import { fitInput, type Struct } from '../../sim/values.ts';
import type { GameEvent, Move, World } from '../../sim/world.ts';
import { ClientMessages } from '../protocol.ts';
import type { Seat } from '../replication/reliable.ts';
import { Replicator, type Viewer } from '../replication/replicator.ts';

/** One match of a room: its world, what waits to enter it, and what leaves it for clients. */
export class Match {
  readonly simulation: Simulation;
  readonly world: World;
  readonly replicator: Replicator;
  readonly messages: ClientMessages;
  /** The input of a player who touches nothing. */
  readonly restInput: Struct;
  /** Unlike the world's tick, this goes on when the match has finished. */
  tick = 0;
  private commands: Command[] = [];
  private events: GameEvent[] = [];
  private readonly nameOf: (player: Player) => string;
  /** The roster as clients have it, the seats that changed hands since, and the clients that have none. */
  private readonly announcedKinds: Uint8Array;
  private readonly retaken = new Set<Player>();
  private readonly newcomers: Viewer[] = [];

  constructor(game: AnyGame, options: Struct, seed: string, nameOf: (player: Player) => string) {
    this.simulation = new Simulation(game, { seed, options });
    this.world = this.simulation.untyped;
    this.replicator = new Replicator(this.world);
    this.messages = new ClientMessages(game, this.world.state.entities.capacity);
    this.restInput = fitInput(game.schema.input, {});
    this.nameOf = nameOf;
    this.announcedKinds = new Uint8Array(game.players.max);
    this.world.onEvent = (event) => {
      this.replicator.addEvent(event);
      this.events.push({ ...event, data: { ...event.data } });
    };
  }

  submit(command: Command): void {
    if (command.type === 'join' || command.type === 'bot') this.retaken.add(command.player);
    this.commands.push(command);
  }

  addViewer(player: Player): Viewer {
    const viewer = this.replicator.addViewer(player);
    this.newcomers.push(viewer);
    return viewer;
  }

  /** Runs one tick, and returns its events. */
  step(moves: readonly Move[]): readonly GameEvent[] {
    const { commands } = this;
    this.commands = [];
    this.events = [];
    this.tick++;
    this.simulation.step({ commands, moves });
    return this.events;
  }

  /** On a tick that sends, encodes what changed and returns true. */
  prepareSend(): boolean {
    if (this.tick % sendTicks(this.world.state.game) !== 0) return false;
    this.announceSeats();
    this.replicator.update(this.tick);
    return true;
  }

  private announceSeats(): void {
    const { seats } = this.world.state;
    const describe = (player: Player): Seat => ({
      player,
      kind: seats.kindOf(player),
      team: seats.teams[player],
      name: this.nameOf(player),
    });
    const changed: Seat[] = [];
    for (let player = 0; player < seats.count; player++) {
      if (seats.kinds[player] !== this.announcedKinds[player]) this.retaken.add(player);
    }
    for (const player of this.retaken) changed.push(describe(player));
    this.retaken.clear();
    this.announcedKinds.set(seats.kinds);
    if (changed.length > 0) this.replicator.addSeats(changed);
    if (this.newcomers.length > 0)
      this.replicator.addSeats(seats.taken().map(describe), this.newcomers.splice(0));
  }
}
