/** The Keyboard Map API, which only Chromium has, and only in a secure context. */
interface NavigatorWithLayout extends Navigator {
  keyboard?: { getLayoutMap?(): Promise<ReadonlyMap<string, string>> };
}

/** Labels on a US keyboard, where they are not simply the end of the key's code. */
const US_LABELS: Record<string, string> = {
  ArrowUp: '↑',
  ArrowLeft: '←',
  ArrowDown: '↓',
  ArrowRight: '→',
  Backquote: '`',
  Minus: '-',
  Equal: '=',
  BracketLeft: '[',
  BracketRight: ']',
  Backslash: '\\',
  Semicolon: ';',
  Quote: "'",
  Comma: ',',
  Period: '.',
  Slash: '/',
  Escape: 'Esc',
};

/** AZERTY's top row types & é " unless shifted, but its players know those keys as 1 2 3. */
const SAME_IN_EVERY_LAYOUT = /^(Digit|Numpad|Space)/;

/** What is printed on this player's keys. */
export class KeyLabels {
  readonly #local = new Map<string, string>();

  constructor(signal: AbortSignal) {
    const { keyboard }: NavigatorWithLayout = navigator;
    keyboard?.getLayoutMap?.().then(
      (layout) => {
        for (const [code, character] of layout) this.#learn(code, character);
      },
      // A cross-origin frame is refused the layout, and learns from key presses as other browsers do.
      () => {},
    );
    window.addEventListener('keydown', (event) => this.#watch(event), { capture: true, signal });
  }

  of(code: string): string {
    return this.#local.get(code) ?? US_LABELS[code] ?? spellOut(code);
  }

  #watch(event: KeyboardEvent): void {
    const modified = event.shiftKey || event.altKey || event.ctrlKey || event.metaKey || event.isComposing;
    // Autofill sends a `keydown` that has neither key nor code.
    if (event.code && !modified) this.#learn(event.code, event.key);
  }

  #learn(code: string, character: string): void {
    if (character.length !== 1 || SAME_IN_EVERY_LAYOUT.test(code)) return;
    const capital = character.toUpperCase();
    // The capital of ß is SS.
    this.#local.set(code, capital.length === 1 ? capital : character);
  }
}

/** KeyW is "W", ShiftLeft is "Left Shift" and Numpad4 is "Numpad 4". */
function spellOut(code: string): string {
  return code
    .replace(/^(Key|Digit)/, '')
    .replace(/^(.+)(Left|Right)$/, '$2$1')
    .replace(/([a-z])([A-Z\d])/g, '$1 $2');
}
