import type { Link } from '../net/link.ts';
import type { PlayMessages } from '../net/play-messages.ts';
import { catchUpTicks, HEARTBEAT_SECONDS } from '../net/room/input-queue.ts';
import type { AnyGame } from '../sim/game.ts';
import { fitInput, inputNamed, type Struct, sameValues } from '../sim/values.ts';

/** Samples the controls once for each tick that passes, and sends what the server needs of them. */
export class InputSender {
  /** How far the time is through the latest tick, from 0 to 1. */
  progress = 1;
  private readonly game: AnyGame;
  private readonly link: Link;
  private readonly messages: PlayMessages;
  private readonly rest: Struct;
  /** The fields that the engine fills in, where the game has them. */
  readonly seenTickName: string;
  private readonly ownLagName: string;
  private sampledTicks = -Infinity;
  private held: Struct | undefined;
  private heldNumber = 0;

  constructor(game: AnyGame, link: Link, messages: PlayMessages) {
    this.game = game;
    this.link = link;
    this.messages = messages;
    this.rest = fitInput(game.schema.input, {});
    this.seenTickName = inputNamed(game.schema.input, 'seenTick') ?? '';
    this.ownLagName = inputNamed(game.schema.input, 'ownLag') ?? '';
  }

  /**
   * `seenTick` is what the last frame showed. `predict` runs an input and returns its number. Ticks lost to a
   * long pause are skipped.
   */
  advance(nowTicks: number, seenTick: number, read: () => Struct, predict: (input: Struct) => number): void {
    if (nowTicks - this.sampledTicks > catchUpTicks(this.game) + 1) this.sampledTicks = nowTicks - 1;
    const batch: Struct[] = [];
    let number = 0;
    for (let ownLag = 1 - this.progress; this.sampledTicks + 1 <= nowTicks; this.sampledTicks++) {
      const raw = { ...read(), [this.seenTickName]: seenTick, [this.ownLagName]: ownLag++ };
      const input = fitInput(this.game.schema.input, raw);
      number = predict(input);
      if (this.game.heldInput) this.sendHeld(number, input);
      else batch.push(input);
    }
    if (batch.length > 0) this.messages.sendInputs(this.link, number - batch.length + 1, batch);
    this.progress = nowTicks - this.sampledTicks;
  }

  private sendHeld(number: number, input: Struct): void {
    const needsHeartbeat =
      number - this.heldNumber >= HEARTBEAT_SECONDS * this.game.tickRate && !sameValues(input, this.rest);
    if (this.held && sameValues(input, this.held) && !needsHeartbeat) return;
    this.held = input;
    this.heldNumber = number;
    this.messages.sendInputs(this.link, number, [input]);
  }
}
