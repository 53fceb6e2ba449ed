import type { Mirror } from '../net/replication/mirror.ts';
import type { SentEvent } from '../net/replication/reliable.ts';
import { type Entity, NONE } from '../sim/fields.ts';
import type { State } from '../sim/state.ts';
import type { Struct } from '../sim/values.ts';
import { type GameEvent, World } from '../sim/world.ts';
import { AvatarSmoother } from './avatar-smoother.ts';

/** Inputs are kept for longer than the server may stay silent. */
const HISTORY_SECONDS = 4;

interface Entry {
  readonly number: number;
  readonly input: Struct;
  /** The names of the events that views have had from this input. */
  readonly shown: string[];
}

/**
 * Runs the player's own `move` ahead of the server. When a frame arrives it starts again from the server's
 * state and runs the inputs that the server had not yet reached. If nothing interfered, that changes nothing.
 */
export class Predictor {
  /** The number of the latest input. */
  number = 0;
  readonly world: World;
  readonly smoother: AvatarSmoother;
  private readonly mirror: Mirror;
  private readonly history: (Entry | undefined)[];
  private readonly emitted: GameEvent[] = [];
  private readonly onEvent: (event: SentEvent) => void;
  private avatar: Entity = NONE;
  private avatarBorn = 0;

  constructor(mirror: Mirror, onEvent: (event: SentEvent) => void) {
    this.mirror = mirror;
    this.world = new World(mirror.state.blank());
    this.world.onEvent = (event) => this.emitted.push(event);
    this.smoother = new AvatarSmoother(this.world.state);
    this.history = new Array(HISTORY_SECONDS * mirror.state.game.tickRate + 1);
    this.onEvent = onEvent;
  }

  /** Numbers an input and runs it. */
  advance(input: Struct): void {
    const entry = { number: ++this.number, input, shown: [] };
    this.history[entry.number % this.history.length] = entry;
    this.run(entry);
    this.smoother.observe(this.avatar, 'tick');
  }

  reconcile(): void {
    const { mirror, world, history } = this;
    mirror.copyExactly(world.state);
    // A held input goes on counting on the server while this tab is hidden.
    this.number = Math.max(this.number, mirror.inputNumber);
    for (
      let number = Math.max(mirror.inputNumber, this.number - history.length) + 1;
      number <= this.number;
      number++
    ) {
      const entry = this.entry(number);
      if (entry) this.run(entry);
    }
    const avatar = world.avatar(mirror.player);
    const born = world.state.entities.bornTicks[avatar];
    this.smoother.observe(
      avatar,
      avatar === this.avatar && born === this.avatarBorn ? 'correction' : 'start',
    );
    this.avatar = avatar;
    this.avatarBorn = born;
  }

  /** Of the events that the server says one input caused, those that views have not had yet. */
  unseen<Event extends SentEvent>(number: number, events: readonly Event[]): Event[] {
    const shown = this.entry(number)?.shown ?? [];
    const unmatched = [...shown];
    return events.filter(({ name }) => {
      const at = unmatched.indexOf(name);
      if (at >= 0) unmatched.splice(at, 1);
      else shown.push(name);
      return at < 0;
    });
  }

  draw(view: State, progress: number, elapsedMs: number): void {
    const { avatar } = this;
    const isInView = view.entities.exists(avatar) && view.entities.bornTicks[avatar] === this.avatarBorn;
    if (isInView) this.smoother.draw(view, avatar, progress, elapsedMs);
  }

  private entry(number: number): Entry | undefined {
    const entry = this.history[number % this.history.length];
    return entry?.number === number ? entry : undefined;
  }

  private run({ number, input }: Entry): void {
    const { world, emitted } = this;
    const { player } = this.mirror;
    if (world.state.stage !== 'playing') return;
    world.state.tick++;
    world.runMove({ player, input, number });
    if (emitted.length === 0) return;
    const ours = emitted
      .splice(0)
      .filter(({ recipients: to }) => to === 'everyone' || !('to' in to) || to.to === player);
    for (const event of this.unseen(number, ours)) this.onEvent(event);
  }
}
