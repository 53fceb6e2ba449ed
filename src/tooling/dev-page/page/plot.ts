import { create, find, showChildren } from './dom.ts';

/** The last is for whatever is too small to be named. */
const COLOURS = ['#ffc857', '#56b4e9', '#2bbf92', '#e58fbe', '#f0803c', '#8fa5b1'];
const BARS = 60;
/** The largest amounts are named, judged over this many of the legend's periods, so that it holds still. */
const NAMING_MEANS = 5;
/** A bar taller than this many times the median is cut off, so that one spike does not flatten the rest. */
const MAX_MEDIANS = 4;
const REST = 'the rest';
/** Room above the bars for the figure at the top of the scale. */
const SCALE_HEIGHT = 13;

export type Amounts = Record<string, number>;

export interface PlotData {
  title: string;
  unit: string;
  /** What to say when there is nothing to plot. */
  whenEmpty: string;
  /** One for each tick, the latest last. */
  ticks: Amounts[];
  /** How many ticks fill the width, and how many the legend's figures are the mean of. */
  spanTicks: number;
  meanTicks: number;
  /** The index of the tick on show. */
  shown: number;
}

/** Stacked bars over the recent ticks, and a legend with the means up to the tick on show. */
export class Plot {
  readonly #figure: HTMLElement;
  readonly #pen: CanvasRenderingContext2D;
  /** Each name's place in `COLOURS`, kept for as long as it is among the largest. */
  readonly #named: (string | undefined)[] = COLOURS.slice(1).map(() => undefined);

  constructor(selector: string) {
    this.#figure = find(selector);
    this.#pen = find<HTMLCanvasElement>('canvas', this.#figure).getContext('2d') as CanvasRenderingContext2D;
  }

  show(data: PlotData): void {
    const { title, unit, whenEmpty, ticks, meanTicks, shown } = data;
    const meanOfLast = (count: number): Amounts =>
      meanOf(ticks.slice(Math.max(0, shown + 1 - count), shown + 1));
    const overall = meanOf(ticks);
    this.#chooseNames(overall, meanOfLast(NAMING_MEANS * meanTicks));
    const recent = this.#stack(meanOfLast(meanTicks));
    const names = [...this.#named, Object.keys(overall).length > this.#named.length ? REST : undefined];
    const legend = names.flatMap((name, at) => (name ? [legendItem(name, recent[at], COLOURS[at])] : []));
    const total = legend.length > 0 ? `${format(sum(recent))} ${unit}` : '';
    showChildren(find('figcaption', this.#figure), [create('b', title), create('span', total)]);
    showChildren(find('ul', this.#figure), legend.length > 0 ? legend : [create('li', whenEmpty)]);
    this.#draw(data);
  }

  #chooseNames(overall: Amounts, lately: Amounts): void {
    const named = this.#named;
    const largest = Object.keys(overall)
      .sort((a, b) => (lately[b] ?? 0) - (lately[a] ?? 0) || overall[b] - overall[a])
      .slice(0, named.length);
    for (const [at, name] of named.entries()) if (name && !largest.includes(name)) named[at] = undefined;
    for (const name of largest) if (!named.includes(name)) named[named.indexOf(undefined)] = name;
  }

  /** One amount for each colour. */
  #stack(amounts: Amounts): number[] {
    const named = this.#named.map((name) => (name ? (amounts[name] ?? 0) : 0));
    return [...named, Math.max(0, sum(Object.values(amounts)) - sum(named))];
  }

  #draw({ ticks, spanTicks, shown }: PlotData): void {
    const pen = this.#pen;
    const { canvas } = pen;
    const [width, height] = [canvas.clientWidth, canvas.clientHeight];
    Object.assign(canvas, { width: width * devicePixelRatio, height: height * devicePixelRatio });
    pen.scale(devicePixelRatio, devicePixelRatio);
    const barTicks = Math.ceil(spanTicks / BARS);
    const bars: number[][] = [];
    for (let at = 0; at < ticks.length; at += barTicks)
      bars.push(this.#stack(meanOf(ticks.slice(at, at + barTicks))));
    const totals = bars
      .map(sum)
      .filter(Boolean)
      .sort((a, b) => a - b);
    if (totals.length === 0) return;
    const scale = Math.min(Math.max(...totals), MAX_MEDIANS * totals[totals.length >> 1]);
    const tickWidth = width / (spanTicks + barTicks);
    for (const [index, bar] of bars.entries()) {
      let top = height;
      for (const [at, amount] of bar.entries()) {
        const tall = (amount / Math.max(scale, sum(bar))) * (height - SCALE_HEIGHT);
        top -= tall;
        pen.fillStyle = COLOURS[at];
        pen.fillRect(index * barTicks * tickWidth, top, barTicks * tickWidth - 1, tall);
      }
    }
    pen.fillStyle = '#a7bac4';
    pen.font = '11px Outfit';
    pen.fillText(format(scale), 0, SCALE_HEIGHT - 4);
    pen.fillStyle = '#213a49';
    pen.fillRect(0, SCALE_HEIGHT - 1, width, 1);
    pen.fillStyle = '#f2efe6';
    if (shown < ticks.length - 1) pen.fillRect(shown * tickWidth, SCALE_HEIGHT, 1.5, height);
  }
}

const sum = (numbers: number[]): number => numbers.reduce((total, it) => total + it, 0);

const format = (amount: number): string => amount.toFixed(amount < 99.95 ? 1 : 0);

function meanOf(ticks: Amounts[]): Amounts {
  const means: Amounts = {};
  for (const amounts of ticks)
    for (const name in amounts) means[name] = (means[name] ?? 0) + amounts[name] / ticks.length;
  return means;
}

function legendItem(name: string, amount: number, colour: string): HTMLElement {
  const swatch = create('i');
  swatch.style.background = colour;
  return create('li', swatch, create('span', name), create('b', format(amount)));
}
