import type { MatchReport, Request } from '../messages.ts';
import { find } from './dom.ts';

const BUTTONS_BY_KEY: Record<string, string> = { k: '#pause', ',': '#step-back', '.': '#step' };

/** The controls that pause, step and scrub. */
export class Timeline {
  isPaused = false;
  readonly #pause = find('#pause');
  readonly #scrub = find<HTMLInputElement>('#scrub');
  /** The tick that the thumb was last moved to, until the server shows it. */
  #soughtTick: number | undefined;

  constructor(ask: (request: Request) => void) {
    this.#pause.addEventListener('click', () => ask({ type: this.isPaused ? 'resume' : 'pause' }));
    find('#step').addEventListener('click', () => ask({ type: 'step' }));
    find('#step-back').addEventListener('click', () => ask({ type: 'stepBack' }));
    this.#scrub.addEventListener('input', () => {
      this.#soughtTick = this.#scrub.valueAsNumber;
      ask({ type: 'seek', tick: this.#soughtTick });
    });
    addEventListener('keydown', ({ key, target, ctrlKey, metaKey }) => {
      const isTyping = (target as HTMLInputElement).type === 'search';
      if (BUTTONS_BY_KEY[key] && !isTyping && !ctrlKey && !metaKey) find(BUTTONS_BY_KEY[key]).click();
    });
  }

  setPaused(isPaused: boolean): void {
    this.isPaused = isPaused;
    this.#pause.textContent = isPaused ? 'Resume' : 'Pause';
    this.#pause.classList.toggle('paused', isPaused);
    if (!isPaused) this.#soughtTick = undefined;
  }

  show(match: MatchReport | undefined, tickRate: number): void {
    const { firstTick = 0, lastTick = 0, shownTick = 0 } = match ?? {};
    for (const control of document.querySelectorAll<HTMLButtonElement>('#timeline :is(button, input)'))
      control.disabled = !match;
    if (Math.max(firstTick, this.#soughtTick ?? 0) === shownTick) this.#soughtTick = undefined;
    Object.assign(this.#scrub, { min: firstTick, max: lastTick, value: this.#soughtTick ?? shownTick });
    const behind = shownTick < lastTick && `${((lastTick - shownTick) / tickRate).toFixed(2)} s back`;
    find('#tick').textContent = match ? `Tick ${shownTick}` : 'No match yet';
    find('#behind').textContent = match ? behind || (this.isPaused ? 'paused' : 'live') : '';
  }
}
