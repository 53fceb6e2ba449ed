import type { FrameNews } from '../../net/replay/frame-decoder.ts';
import type { Recording } from '../../net/replay/recording.ts';
import { Stream } from '../../net/replay/stream.ts';
import { translateState, translateValues } from '../../net/replay/translate.ts';
import type { Seat, SentEvent } from '../../net/replication/reliable.ts';
import type { Entity, Player } from '../../sim/fields.ts';
import type { AnyGame } from '../../sim/game.ts';
import type { Structs } from '../../sim/schema.ts';
import type { State } from '../../sim/state.ts';
import { Sight } from './sight.ts';
import { ignoreLoss, viewState } from './view-state.ts';

/** One frame, in the present schema, as one player saw it. */
export interface Frame {
  readonly state: State;
  readonly roster: readonly Seat[];
  readonly events: readonly SentEvent[];
  readonly teleported: readonly Entity[];
  readonly isCut: boolean;
}

const NO_NEWS: FrameNews = { isCut: false, events: [], teleported: [] };

/** Gives a recording's frames one after another. Each stays valid until the second after it is taken. */
export class Reel {
  readonly stream: Stream;
  private readonly recordedEvents: Structs;
  private readonly whole: State;
  private readonly blankBytes: Uint8Array;
  private readonly sight: Sight;
  private readonly states: State[];

  constructor(game: AnyGame, recording: Recording) {
    this.whole = viewState(game, recording.world);
    this.blankBytes = this.blank().bytes;
    this.stream = new Stream(recording);
    this.recordedEvents = recording.game.schema.events;
    this.sight = new Sight(this.whole);
    this.states = [this.blank(), this.blank()];
  }

  blank(): State {
    return this.whole.blank();
  }

  /** The last frame at or before `tick`, without its events. */
  seek(tick: number, viewpoint: Player): Frame {
    this.stream.seek(tick);
    return this.present(NO_NEWS, viewpoint);
  }

  next(viewpoint: Player): Frame | undefined {
    return this.stream.nextTick === Infinity ? undefined : this.present(this.stream.next(), viewpoint);
  }

  private present({ events, isCut, teleported }: FrameNews, viewpoint: Player): Frame {
    const { whole, sight } = this;
    const { decoder } = this.stream;
    const declared = whole.game.schema.events;
    // Whether the dead were in sight is a question for the frame before.
    const sawDying = events.map((event) => event.hearers === 'gone' && sight.hears(viewpoint, event));
    whole.restore(this.blankBytes);
    translateState(decoder.state, whole, ignoreLoss);
    const heard = events
      .filter((event, at) => (event.hearers === 'gone' ? sawDying[at] : sight.hears(viewpoint, event)))
      .filter(({ name }) => Object.hasOwn(declared, name))
      .map(({ name, data }) => ({
        name,
        data: translateValues(this.recordedEvents[name], declared[name], data, ignoreLoss),
      }));
    const [state] = this.states.reverse();
    sight.copy(viewpoint, state);
    return { state, roster: decoder.roster, events: heard, teleported, isCut };
  }
}
