import { type Actions, DIRECTIONS, type Direction, type Keys, type StickKeys } from './actions.ts';

const BINDABLE_KEY =
  /^(Key[A-Z]|Digit\d|F\d\d?|(Numpad|Intl)\w+|Arrow(Up|Down|Left|Right)|(Shift|Alt|Bracket)(Left|Right)|(Page|Wheel)(Up|Down)|Back(quote|slash|space)|Space|Enter|Tab|Escape|CapsLock|Insert|Delete|Home|End|Pause|Minus|Equal|Semicolon|Quote|Comma|Period|Slash)$/;
const BROWSER_MODIFIER = /control|ctrl|meta|cmd|command/i;

export function isBindable(code: unknown): boolean {
  return typeof code === 'string' && BINDABLE_KEY.test(code);
}

/** Which keys fill each slot. A slot is a button (`dash`) or one direction of a stick (`move.up`). */
export class Bindings {
  readonly #defaults = new Map<string, Keys>();
  /** Kept apart from the defaults, so that a new default reaches players who never changed that slot. */
  readonly #changes = new Map<string, Keys>();
  readonly #storageKey: string | undefined;

  constructor(actions: Actions, storageKey?: string) {
    for (const [name, action] of Object.entries(actions)) {
      const slots = action.kind === 'stick' ? DIRECTIONS.map((it) => slotOf(name, it)) : [name];
      for (const slot of slots) this.#defaults.set(slot, []);
      if (action.keys)
        for (const [slot, keys] of this.#check(name, action.keys)) this.#defaults.set(slot, keys);
    }
    this.#storageKey = storageKey && `tickwork.keys.${storageKey}`;
    this.#load();
  }

  keys(action: string, direction?: Direction): Keys {
    return this.#keysIn(slotOf(action, direction));
  }

  uses(code: string): boolean {
    return [...this.#defaults.keys()].some((slot) => this.#keysIn(slot).includes(code));
  }

  rebind(action: string, keys: Keys | StickKeys): void {
    const changes = this.#check(action, keys);
    const taken = changes.flatMap(([, codes]) => codes);
    for (const slot of this.#defaults.keys()) {
      const kept = this.#keysIn(slot).filter((code) => !taken.includes(code));
      if (kept.length < this.#keysIn(slot).length) this.#changes.set(slot, kept);
    }
    for (const [slot, codes] of changes) this.#changes.set(slot, codes);
    this.#save();
  }

  reset(): void {
    this.#changes.clear();
    this.#save();
  }

  #keysIn(slot: string): Keys {
    return this.#changes.get(slot) ?? this.#defaults.get(slot) ?? this.#refuseSlot(slot);
  }

  #refuseSlot(slot: string): never {
    throw new Error(`There is no control "${slot}". Use one of: ${[...this.#defaults.keys()].join(', ')}.`);
  }

  #check(action: string, keys: Keys | StickKeys): [slot: string, keys: Keys][] {
    const bySlot: [string, unknown][] =
      typeof keys === 'object' && !Array.isArray(keys)
        ? Object.entries(keys).map(([direction, codes]) => [slotOf(action, direction), codes])
        : [[action, keys]];
    return bySlot.map(([slot, codes]) => {
      if (!this.#defaults.has(slot)) this.#refuseSlot(slot);
      return [slot, checkKeys(slot, codes)];
    });
  }

  #load(): void {
    if (!this.#storageKey) return;
    try {
      const saved = JSON.parse(localStorage.getItem(this.#storageKey) ?? '{}');
      for (const [slot, keys] of Object.entries(saved)) {
        if (this.#defaults.has(slot) && Array.isArray(keys) && keys.every(isBindable))
          this.#changes.set(slot, keys);
      }
    } catch {
      // Storage is blocked or holds something else, which leaves the defaults.
    }
  }

  #save(): void {
    if (!this.#storageKey) return;
    try {
      localStorage.setItem(this.#storageKey, JSON.stringify(Object.fromEntries(this.#changes)));
    } catch {
      // Storage is blocked or full, so the change lasts as long as the page.
    }
  }
}

function slotOf(action: string, direction?: string): string {
  return direction ? `${action}.${direction}` : action;
}

function checkKeys(slot: string, keys: unknown): Keys {
  if (!Array.isArray(keys)) throw new Error(`The keys of "${slot}" must be a list, such as ['KeyE'].`);
  for (const code of keys) {
    if (isBindable(code)) continue;
    const reason = BROWSER_MODIFIER.test(code)
      ? 'Ctrl and Cmd belong to the browser, where Ctrl+W closes the tab. Choose another key.'
      : "name a key by its position, as KeyboardEvent.code does: 'KeyW', 'Digit1', 'Space', 'ShiftLeft'.";
    throw new Error(`Cannot bind "${code}" to "${slot}": ${reason}`);
  }
  return [...keys];
}
