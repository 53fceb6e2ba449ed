import type { Fields, Player } from '../../sim/fields.ts';
import type { AnyGame } from '../../sim/game.ts';
import { fitInput, inputNamed, restAfter, type Struct, sameValues } from '../../sim/values.ts';
import type { Move } from '../../sim/world.ts';

/** How late an input may be and still run. After that the player's controls count as released. */
const CATCH_UP_SECONDS = 0.25;
/** Inputs may wait this long in the queue, which evens out jitter. */
const SLACK_SECONDS = 0.05;
/** A held input is repeated this often, and expires when it has not been for a while longer. */
export const HEARTBEAT_SECONDS = 1;
const HELD_EXPIRY_SECONDS = 2.5;

export const catchUpTicks = (game: AnyGame): number =>
  Math.max(2, Math.ceil(CATCH_UP_SECONDS * game.tickRate));

/** One player's inputs, between the wire and the tick that runs them. */
export abstract class InputQueue {
  /** The number of the last input that ran. */
  number: number | undefined = undefined;
  /** Whether any control was in use since the room last cleared this. */
  isActive = false;
  protected readonly player: Player;
  protected readonly maxLateTicks: number;
  protected readonly waiting: Required<Move>[] = [];
  private readonly fields: Fields;
  private readonly idle: Struct;
  private readonly isSticky: boolean;
  /** The last input that ran, on this link or the one before. */
  private last: Struct;

  constructor(game: AnyGame, player: Player, last: Struct = {}) {
    this.player = player;
    this.fields = game.schema.input;
    this.idle = fitInput(this.fields, {});
    this.last = last;
    this.isSticky = inputNamed(this.fields, 'sticky') !== undefined;
    this.maxLateTicks = catchUpTicks(game);
  }

  /** What runs while the player is silent. */
  get rest(): Move {
    return { player: this.player, input: this.isSticky ? restAfter(this.fields, this.last) : this.idle };
  }

  abstract receive(number: number, input: Struct): void;
  /** Adds this tick's moves. */
  abstract drain(moves: Move[]): void;

  protected run(moves: Move[], move: Required<Move>): void {
    moves.push(move);
    this.number = move.number;
    this.isActive ||= !sameValues(move.input, this.idle);
    this.last = move.input;
  }
}

/**
 * Each input runs exactly once. A tick with none to run earns a credit, and a credit buys an extra move
 * later, so a stalled connection catches up and a client that sends too fast only loses its surplus.
 */
class NumberedInputs extends InputQueue {
  private readonly slack: number;
  private credit: number;
  /** Each input takes only one off, or a trickle of them would be a way to float through a jump. */
  private starvedTicks = Infinity;

  constructor(game: AnyGame, player: Player, last?: Struct) {
    super(game, player, last);
    this.credit = last ? 0 : this.maxLateTicks;
    this.slack = Math.ceil(SLACK_SECONDS * game.tickRate);
  }

  receive(number: number, input: Struct): void {
    this.waiting.push({ player: this.player, input, number });
    if (this.waiting.length > 1 + this.slack + this.credit) this.waiting.shift();
  }

  drain(moves: Move[]): void {
    const { waiting } = this;
    if (waiting.length === 0) {
      // Without this, a silent player would hang in mid-air.
      if (++this.starvedTicks > this.maxLateTicks) moves.push(this.rest);
      else this.credit = Math.min(this.credit + 1, this.maxLateTicks);
      return;
    }
    if (this.number === undefined) this.starvedTicks = 0;
    this.runNext(moves);
    if (waiting.length > this.slack && this.credit > 0) {
      this.credit--;
      this.runNext(moves);
    }
  }

  private runNext(moves: Move[]): void {
    this.starvedTicks = Math.max(Math.min(this.starvedTicks, this.maxLateTicks) - 1, 0);
    this.run(moves, this.waiting.shift() as Required<Move>);
  }
}

/**
 * The latest input runs on every tick. Its number says when the client began it, so that a change which
 * arrives early can wait, and the last input runs for as many ticks here as it did there.
 */
class HeldInputs extends InputQueue {
  private readonly expiryTicks: number;
  private held = this.rest.input;
  private ticksHeld = Infinity;
  private ticksSinceHeard = 0;

  constructor(game: AnyGame, player: Player, last?: Struct) {
    super(game, player, last);
    this.expiryTicks = Math.ceil(HELD_EXPIRY_SECONDS * game.tickRate);
  }

  receive(number: number, input: Struct): void {
    this.ticksSinceHeard = 0;
    const isHeartbeat =
      this.number !== undefined && sameValues(input, this.waiting.at(-1)?.input ?? this.held);
    if (isHeartbeat) return;
    this.waiting.push({ player: this.player, input, number });
    if (this.waiting.length > this.maxLateTicks) this.waiting.shift();
  }

  drain(moves: Move[]): void {
    if (++this.ticksSinceHeard > this.expiryTicks) this.held = this.rest.input;
    this.ticksHeld++;
    if (this.waiting.length > 0 && this.isDue(this.waiting[0].number)) {
      const move = this.waiting.shift() as Required<Move>;
      this.held = move.input;
      this.ticksHeld = 0;
      this.run(moves, move);
    } else if (this.number === undefined) {
      moves.push(this.rest);
    } else {
      this.run(moves, { player: this.player, input: this.held, number: this.number + 1 });
    }
  }

  /** Waiting adds delay, so a pause in the player's input is taken as the chance to shed it. */
  private isDue(number: number): boolean {
    const ticksEarly = number - (this.number ?? Infinity) - 1;
    const hasRested = this.ticksHeld > this.maxLateTicks && sameValues(this.held, this.rest.input);
    return ticksEarly <= 0 || ticksEarly > this.maxLateTicks || hasRested;
  }
}

/**
 * `last` is what ran while a returning player was away. They start with no credit, or reconnecting would be a
 * way to hurry.
 */
export const createInputQueue = (game: AnyGame, player: Player, last?: Struct): InputQueue =>
  game.heldInput ? new HeldInputs(game, player, last) : new NumberedInputs(game, player, last);
