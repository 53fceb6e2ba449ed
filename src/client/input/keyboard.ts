import type { Direction, Keys } from './actions.ts';
import { isBindable } from './bindings.ts';
import { isTyping, onInterruption, worksWidget } from './focus.ts';
import type { Vector } from './vector.ts';

/** The bound keys that are held, or were pressed since the last read. */
export class Keyboard {
  readonly #held = new Set<string>();
  readonly #pressed = new Set<string>();
  readonly #isBound: (code: string) => boolean;

  constructor(isBound: (code: string) => boolean, signal?: AbortSignal) {
    this.#isBound = isBound;
    // A page may stop a press from reaching the game, but must not stop a release.
    const first = { capture: true, signal };
    window.addEventListener('keydown', (event) => this.#press(event), { signal });
    window.addEventListener('keyup', (event) => this.#release(event), first);
    window.addEventListener('focusin', (event) => isTyping(event) && this.releaseAll(), first);
    window.addEventListener('contextmenu', (event) => event.defaultPrevented || this.releaseAll(), {
      signal,
    });
    onInterruption(() => this.releaseAll(), signal);
  }

  isDown(keys: Keys): boolean {
    return keys.some((code) => this.#held.has(code) || this.#pressed.has(code));
  }

  /** Each part is -1, 0 or 1. */
  direction(keysOf: (direction: Direction) => Keys): Vector {
    const amount = (direction: Direction): number => Number(this.isDown(keysOf(direction)));
    return { x: amount('right') - amount('left'), y: amount('down') - amount('up') };
  }

  /** A turn of the mouse wheel counts as a tap of its key. */
  turnWheel(pixels: number): void {
    if (pixels) this.#pressed.add(wheelKey(pixels));
  }

  finishRead(): void {
    this.#pressed.clear();
  }

  releaseAll(): void {
    this.#held.clear();
    this.#pressed.clear();
  }

  #press(event: KeyboardEvent): void {
    if (isTyping(event)) {
      // Focus that moves within one shadow tree sends the window no `focusin`.
      this.releaseAll();
      return;
    }
    if (isBrowserChord(event) || worksWidget(event) || !this.#isBound(event.code)) return;
    if (!event.altKey) event.preventDefault();
    if (event.repeat) return;
    this.#held.add(event.code);
    this.#pressed.add(event.code);
  }

  #release(event: KeyboardEvent): void {
    // macOS sends no `keyup` for a key that lifts while Cmd is down.
    if (event.key === 'Meta') this.#held.clear();
    else this.#held.delete(event.code);
  }
}

const wheelKey = (pixels: number): string => (pixels < 0 ? 'WheelUp' : 'WheelDown');

/** Takes the next bindable key from the page. Escape, a click, leaving the page or `signal` gives none. */
export function nextKey(signal: AbortSignal, takesWheel: boolean): Promise<string | undefined> {
  return new Promise((resolve) => {
    const listening = new AbortController();
    const first = { capture: true, signal: listening.signal };
    const finish = (code?: string): void => {
      resolve(code);
      listening.abort();
    };
    const cancel = (): void => finish();
    const take = (event: KeyboardEvent): void => {
      if (isBrowserChord(event) || !isBindable(event.code)) return;
      event.preventDefault();
      event.stopPropagation();
      if (!event.repeat) finish(event.code === 'Escape' ? undefined : event.code);
    };
    window.addEventListener('keydown', take, first);
    if (takesWheel)
      window.addEventListener('wheel', ({ deltaY }) => deltaY && finish(wheelKey(deltaY)), first);
    window.addEventListener('pointerdown', cancel, first);
    signal.addEventListener('abort', cancel, first);
    onInterruption(cancel, listening.signal);
  });
}

function isBrowserChord(event: KeyboardEvent): boolean {
  return event.ctrlKey || event.metaKey;
}
