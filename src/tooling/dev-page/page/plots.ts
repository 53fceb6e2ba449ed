import type { Net } from '../../../client/connector.ts';
import { type MatchReport, PAST_SECONDS, type Sample } from '../messages.ts';
import type { Player } from './player.ts';
import { type Amounts, Plot } from './plot.ts';

/** What the recent ticks cost in time, bytes and rollbacks. */
export class Plots {
  readonly #time = new Plot('#time');
  readonly #bytes = new Plot('#bytes');
  readonly #rollbacks = new Plot('#rollbacks');
  #samples: (Sample & { rollbacks?: Amounts })[] = [];
  #matchNumber: number | undefined;

  show(match: MatchReport | undefined, players: Player[], net: Net, tickRate: number): void {
    if (match?.number !== this.#matchNumber) this.#samples = [];
    this.#matchNumber = match?.number;
    const samples = this.#samples;
    const spanTicks = PAST_SECONDS * tickRate;
    samples.push(...(match?.samples ?? []));
    // Half a second at a time, which is a whole bar, so that bars keep their shape as they move.
    const barTicks = Math.ceil(tickRate / 2);
    while (samples.length > spanTicks + barTicks) samples.splice(0, barTicks);
    if (net === 'rollback' && match?.samples.length) {
      const perSecond = players.map((player) => [player.name, player.takeRollbacks() * tickRate]);
      samples[samples.length - 1].rollbacks = Object.fromEntries(perSecond);
    }
    const shown = samples.findLastIndex(({ tick }) => tick <= (match?.shownTick ?? 0));
    const common = { spanTicks, meanTicks: tickRate, shown, whenEmpty: 'Nothing yet.' };
    this.#time.show({
      ...common,
      title: 'Time per system',
      unit: 'µs a tick',
      ticks: samples.map(({ microseconds }) => microseconds),
    });
    this.#bytes.show({
      ...common,
      title: (match?.sharesState ?? net === 'server') ? 'Bytes per component' : 'Bytes sent',
      unit: 'B a tick',
      ticks: samples.map(({ bytes }) => bytes),
    });
    this.#rollbacks.show({
      ...common,
      title: 'Rollbacks',
      unit: 'a second',
      ticks: samples.map(({ rollbacks = {} }) => rollbacks),
      whenEmpty: net === 'rollback' ? common.whenEmpty : 'None in this mode. Choose Rollback to see them.',
    });
  }
}
