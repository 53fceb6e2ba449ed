import type { Net } from '../../../client/connector.ts';
import type { Conditions } from '../../../testing/wire.ts';
import type { GameOutline } from '../messages.ts';
import { create, find } from './dom.ts';

/** The switches and sliders. They are kept in the address, so a reload or a bookmark has them too. */
export class Settings {
  readonly #form = find<HTMLFormElement>('#settings');
  #game: GameOutline | undefined;

  constructor(on: { switched(): void; slid(): void }) {
    for (const [name, value] of new URLSearchParams(location.hash.slice(1)))
      for (const input of this.#inputs(name)) {
        if (input.type === 'range') input.value = value;
        else if (input.value === value) input.checked = true;
      }
    this.#form.addEventListener('input', ({ target }) => {
      this.#refresh();
      if ((target as HTMLInputElement).type === 'range') on.slid();
      else on.switched();
    });
  }

  get net(): Net {
    return this.#value('net') as Net;
  }

  get players(): number {
    return this.net === 'solo' ? 1 : Math.min(Number(this.#value('players')), this.#game?.maxPlayers ?? 1);
  }

  get conditions(): Conditions {
    const [latencyMs, jitterMs, percent] = ['latency', 'jitter', 'loss'].map((it) => Number(this.#value(it)));
    return { latencyMs, jitterMs, loss: percent / 100 };
  }

  /** Disables what the game cannot do, and says why. */
  fit(game: GameOutline): void {
    this.#game = game;
    const modes = this.#inputs('net');
    for (const input of modes) disable(input, game.objections[input.value as Net]);
    if (game.objections[this.net])
      (modes.find(({ disabled }) => !disabled) as HTMLInputElement).checked = true;
    const reasons = new Set(Object.values(game.objections));
    find('#objections').replaceChildren(...[...reasons].map((reason) => create('li', reason)));
    this.#refresh();
  }

  #refresh(): void {
    const isSolo = this.net === 'solo';
    const max = this.#game?.maxPlayers ?? Infinity;
    for (const input of this.#inputs('players')) {
      const isTooMany = Number(input.value) > max;
      disable(input, isSolo ? 'Solo play has one player.' : isTooMany ? `The game seats ${max}.` : undefined);
      if (isTooMany && input.checked) this.#inputs('players')[max - 1].checked = true;
    }
    for (const slider of this.#form.querySelectorAll<HTMLInputElement>('[type=range]')) {
      slider.disabled = isSolo;
      find('b', slider.parentElement as Element).textContent = `${slider.value}${slider.dataset.unit}`;
    }
    const names = ['players', 'net', 'latency', 'jitter', 'loss'];
    history.replaceState(null, '', `#${new URLSearchParams(names.map((it) => [it, this.#value(it)]))}`);
  }

  #inputs(name: string): HTMLInputElement[] {
    return [...this.#form.querySelectorAll('input')].filter((input) => input.name === name);
  }

  #value(name: string): string {
    return (this.#form.elements.namedItem(name) as RadioNodeList | HTMLInputElement).value;
  }
}

function disable(input: HTMLInputElement, reason: string | undefined): void {
  input.disabled = reason !== undefined;
  input.title = reason ?? '';
}
