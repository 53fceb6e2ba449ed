import type { Floor } from './floor.ts';

/** A breadth-first walk over the cells that share a label, a cell at a time. */
class Flood {
  private readonly labels: Int32Array;
  private readonly steps: Int32Array;
  private readonly cells: Int32Array;
  /** A negative number that stands in for the label of the cells reached, until `finish`. */
  private readonly mark: number;
  private head = 0;
  private count = 0;
  label = 0;
  hasMetAnother = false;

  constructor(floor: Floor, labels: Int32Array, mark: number) {
    this.labels = labels;
    this.steps = floor.steps;
    this.cells = new Int32Array(labels.length);
    this.mark = mark;
  }

  get isFull(): boolean {
    return this.head === this.count;
  }

  start(cell: number): void {
    this.label = this.labels[cell];
    this.labels[cell] = this.mark;
    this.cells[0] = cell;
    this.head = 0;
    this.count = 1;
    this.hasMetAnother = false;
  }

  spread(): void {
    const labels = this.labels;
    const cell = this.cells[this.head++];
    for (let direction = 0; direction < 8; direction += 2) {
      const next = cell + this.steps[direction];
      const label = labels[next];
      if (label === this.label) {
        labels[next] = this.mark;
        this.cells[this.count++] = next;
      } else if (label < 0 && label !== this.mark) {
        this.hasMetAnother = true;
      }
    }
  }

  finish(label: number): void {
    for (let index = 0; index < this.count; index++) this.labels[this.cells[index]] = label;
  }
}

/**
 * Gives one label to all cells that can reach each other. No corner is cut, so straight steps decide.
 * An edit floods from two of the cell's sides in turn, and stops when they meet or the smaller is full.
 * Labels depend on the history of edits: only their equality means anything.
 */
export class Regions {
  /** Above zero for an open cell, and zero for a closed one. */
  readonly labels: Int32Array;
  private readonly steps: Int32Array;
  private readonly first: Flood;
  private readonly second: Flood;
  private lastLabel = 1;

  constructor(floor: Floor) {
    this.labels = new Int32Array(floor.open);
    this.steps = floor.steps;
    this.first = new Flood(floor, this.labels, -1);
    this.second = new Flood(floor, this.labels, -2);
    for (let cell = this.labels.indexOf(1); cell >= 0; cell = this.labels.indexOf(1, cell)) {
      this.first.start(cell);
      while (!this.first.isFull) this.first.spread();
      this.first.finish(++this.lastLabel);
    }
  }

  open(cell: number): void {
    const { labels } = this;
    labels[cell] = ++this.lastLabel;
    for (let direction = 0; direction < 8; direction += 2) {
      const side = cell + this.steps[direction];
      if (labels[side] !== 0 && labels[side] !== labels[cell]) this.join(cell, side);
    }
  }

  close(cell: number): void {
    const { labels } = this;
    labels[cell] = 0;
    for (let direction = 0; direction < 8; direction += 2) {
      const side = cell + this.steps[direction];
      for (let other = direction + 2; other < 8; other += 2) {
        const otherSide = cell + this.steps[other];
        if (labels[side] !== 0 && labels[side] === labels[otherSide]) this.partIfCut(side, otherSide);
      }
    }
  }

  private join(cell: number, other: number): void {
    const { first, second } = this;
    this.race(cell, other);
    const label = first.isFull ? second.label : first.label;
    first.finish(label);
    second.finish(label);
  }

  private partIfCut(cell: number, other: number): void {
    const { first, second } = this;
    const isCut = !this.race(cell, other);
    first.finish(isCut && first.isFull ? ++this.lastLabel : first.label);
    second.finish(isCut && !first.isFull ? ++this.lastLabel : second.label);
  }

  /** Floods from both cells in turn until one flood is full. Two of one region may meet first: then true. */
  private race(cell: number, other: number): boolean {
    const { first, second } = this;
    first.start(cell);
    second.start(other);
    while (!first.isFull && !second.isFull) {
      first.spread();
      second.spread();
      if (first.label === second.label && (first.hasMetAnother || second.hasMetAnother)) return true;
    }
    return false;
  }
}
