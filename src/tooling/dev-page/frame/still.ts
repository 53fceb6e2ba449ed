// biome-ignore-all lint/complexity/useLiteralKeys: Brackets reach protected members, still type-checked, so players download no hooks for this.
import type { Room } from '../../../client/room.ts';
import type { State } from '../../../sim/state.ts';

/** Puts a state of the dev page's choosing in a room's view, and the match back afterwards. */
export class Still {
  readonly #room: Room;
  #held: { live: State; shown: State } | undefined;

  constructor(room: Room) {
    const update = room.update.bind(room);
    this.#room = room;
    room.update = () => {
      if (!this.#held) return update();
      // A state that arrives after a step may have taken its place.
      this.#put(this.#held.shown);
      return room.view;
    };
  }

  show(bytes: Uint8Array): void {
    const { state } = this.#room['scene'].world;
    if (!state.hasLayoutOf(bytes)) return;
    if (!this.#held?.shown.hasLayoutOf(bytes)) {
      this.#held = { live: state.blank(), shown: state.blank() };
      this.#held.live.restore(state.bytes);
    }
    this.#held.shown.restore(bytes);
    this.#present(this.#held.shown);
  }

  release(): void {
    if (this.#held) this.#present(this.#held.live);
    this.#held = undefined;
  }

  #present(state: State): void {
    this.#put(state);
    this.#room['shown']([]);
  }

  /** Steps can lead into another match, whose world may be of another size. */
  #put(state: State): void {
    const scene = this.#room['scene'];
    if (scene.world.state.hasLayoutOf(state.bytes)) scene.show(state);
  }
}
