import { type AnyGame, sendTicks } from '../../sim/game.ts';
import { fromSeenCycle, toSeenCycle } from '../../sim/seen-tick.ts';
import { inputNamed, type Struct } from '../../sim/values.ts';

/** Beyond the round trip and one send: the jitter that a view waits out, a slow frame, and a slow way up. */
const MARGIN_MS = 125;

/** Holds the ticks that one connection claims to have seen to what an honest view could have shown. */
export class SeenLimit {
  private readonly game: AnyGame;
  private readonly name: string | undefined;
  /** A view never runs backwards, so a client cannot pick its moment afresh for each shot. */
  private latestTick = 0;

  constructor(game: AnyGame) {
    this.game = game;
    this.name = inputNamed(game.schema.input, 'seenTick');
  }

  /** For an input that arrives on `nowTick`. */
  clamp(input: Struct, nowTick: number, roundTripMs: number): Struct {
    const { game, name } = this;
    if (!name) return input;
    const maxAgeTicks = Math.ceil(((roundTripMs + MARGIN_MS) * game.tickRate) / 1000) + sendTicks(game);
    const claimedTick = fromSeenCycle(input[name] as number, nowTick);
    this.latestTick = Math.max(claimedTick, this.latestTick, nowTick - maxAgeTicks);
    return { ...input, [name]: toSeenCycle(this.latestTick) };
  }
}
