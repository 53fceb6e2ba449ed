import type { Clock } from 'tickwork/client';
import { type Child, el, fill } from 'tickwork/dom';

const FRESH_MS = 9000;
const REFUSAL_MS = 2600;
const KEPT_LINES = 60;

/** News and chat go in a log, where they fade. A refusal goes near the hands, one at a time. */
export class Messages {
  readonly log = el('div', { class: 'log', role: 'log', 'aria-label': 'Messages' });
  readonly refusal = el('p', { class: 'refusal', role: 'alert' });
  private readonly clock: Clock;
  private cancelRefusal: (() => void) | undefined;

  constructor(clock: Clock) {
    this.clock = clock;
  }

  tell(tone: 'news' | 'alarm' | 'chat', ...content: Child[]): void {
    const { log } = this;
    const line = el('p', `${tone} fresh`, ...content);
    log.append(line);
    if (log.childElementCount > KEPT_LINES) log.firstElementChild?.remove();
    log.scrollTop = log.scrollHeight;
    this.clock.after(FRESH_MS, () => line.classList.remove('fresh'));
  }

  refuse(sentence: string): void {
    fill(this.refusal, el('span', {}, sentence));
    this.cancelRefusal?.();
    this.cancelRefusal = this.clock.after(REFUSAL_MS, () => fill(this.refusal));
  }
}
