const MAX_TEAM = 7;
const LOW_BITS = 0x01010101;
/** Four bits times this, masked by LOW_BITS, are one bit in each of four bytes. */
const SPREAD = 0x00204081;

/** The rows of a disc that reaches no further than this fit a word each. */
const SMALL_REACH = 15;
const SMALL_ROWS = 2 * SMALL_REACH + 1;
/** Those rows, for each whole squared radius. */
const SMALL_DISCS = new Int32Array((SMALL_REACH + 1) * (SMALL_REACH + 1) * SMALL_ROWS).map((_, index) => {
  const dy = (index % SMALL_ROWS) - SMALL_REACH;
  const half = Math.floor(Math.sqrt(Math.floor(index / SMALL_ROWS) - dy * dy));
  return half >= 0 ? ~(-1 << (2 * half + 1)) << (SMALL_REACH - half) : 0;
});

/**
 * Fog of war for up to eight teams, one after another: `reveal` what each of a team's units sees, then
 * `commit`. It remembers nothing from one commit to the next, so all the state is in the caller's grids.
 *
 * Reveals are gathered as one bit a cell, so that a row of a disc is an operation or two, in a layer for
 * each level. High ground is masked out of each layer once, at the commit.
 */
export class Fog {
  readonly width: number;
  readonly height: number;
  private readonly topLevel: number;
  private readonly layerWords: number;
  /** For each level, the cells that viewers on it have in range. */
  private readonly inRange: Int32Array;
  /** For each level, the cells that are no higher. */
  private readonly inSight: Int32Array;
  private readonly views = new WeakMap<Uint8Array, DataView>();

  /** `levels` is the height of each cell, row by row, and is copied. Without it the ground is flat. */
  constructor(width: number, height: number, levels?: Uint8Array) {
    if (![width, height].every((side) => Number.isInteger(side) && side > 0)) {
      throw new RangeError(`Fog needs a whole width and height above zero, not ${width} and ${height}.`);
    }
    this.width = width;
    this.height = height;
    if (levels !== undefined) this.checkSize('levels', levels);
    this.topLevel = levels?.reduce((top, level) => Math.max(top, level)) ?? 0;
    // The spare word lets a span spill over without a test.
    this.layerWords = Math.ceil((width * height) / 32) + 1;
    this.inRange = new Int32Array(this.layerWords * (this.topLevel + 1));
    this.inSight = new Int32Array(this.inRange.length);
    for (let cell = 0; cell < width * height; cell++) {
      for (let level = levels?.[cell] ?? 0; level <= this.topLevel; level++) {
        this.inSight[level * this.layerWords + (cell >> 5)] |= 1 << (cell & 31);
      }
    }
  }

  /** Sees the cells of `level` or lower that are within `radius` of the cell at x, y, centre to centre. */
  reveal(x: number, y: number, radius: number, level = Infinity): void {
    if (!(radius >= 0 && level >= 0)) return;
    const layer = (Math.min(level, this.topLevel) | 0) * this.layerWords;
    const column = Math.floor(x) | 0;
    const row = Math.floor(y) | 0;
    const { width, height, inRange } = this;
    const isClearOfSides = column >= SMALL_REACH && column < width - SMALL_REACH;
    if (radius < SMALL_REACH + 1 && isClearOfSides) {
      const disc = ((radius * radius) | 0) * SMALL_ROWS + SMALL_REACH;
      const bottom = Math.min(row + (radius | 0), height - 1);
      for (let line = Math.max(row - (radius | 0), 0); line <= bottom; line++) {
        setWord(inRange, layer, line * width + column - SMALL_REACH, SMALL_DISCS[disc + line - row]);
      }
      return;
    }
    const radiusSquared = radius * radius;
    const reach = Math.min(radius, Math.abs(column) + Math.abs(row) + width + height) | 0;
    let half = reach;
    for (let dy = 0; dy <= reach; dy++) {
      while (half * half + dy * dy > radiusSquared) half--;
      const left = Math.max(column - half, 0);
      const length = Math.min(column + half + 1, width) - left;
      const above = row - dy;
      const below = row + dy;
      if (above >= 0 && above < height) setBits(inRange, layer, above * width + left, length);
      if (below >= 0 && below < height) setBits(inRange, layer, below * width + left, length);
    }
  }

  /**
   * Sets bit `team` of each cell that was revealed since the last commit, in both grids, and clears it
   * in the rest of `visible`.
   */
  commit(team: number, visible: Uint8Array, explored: Uint8Array): void {
    if (!Number.isInteger(team) || team < 0 || team > MAX_TEAM) {
      throw new RangeError(`Fog has a bit for each team from 0 to ${MAX_TEAM}, and none for ${team}.`);
    }
    const visibleView = this.viewOf('visible', visible);
    const exploredView = this.viewOf('explored', explored);
    const others = ~(LOW_BITS << team);
    const wholeWords = visible.length >> 5;
    for (let word = 0; word < wholeWords; word++) {
      let seen = this.seenIn(word);
      const start = word << 5;
      if (seen === 0 && (unionOf32(visibleView, start) & ~others) === 0) continue;
      for (let cell = start; cell < start + 32; cell += 4, seen >>>= 4) {
        const four = (((seen & 15) * SPREAD) & LOW_BITS) << team;
        visibleView.setInt32(cell, (visibleView.getInt32(cell, true) & others) | four, true);
        exploredView.setInt32(cell, exploredView.getInt32(cell, true) | four, true);
      }
    }
    for (let cell = wholeWords << 5; cell < visible.length; cell++) {
      const bit = ((this.seenIn(wholeWords) >>> (cell & 31)) & 1) << team;
      visible[cell] = (visible[cell] & others) | bit;
      explored[cell] |= bit;
    }
    this.inRange.fill(0);
  }

  private seenIn(word: number): number {
    const { inRange, inSight, layerWords } = this;
    let seen = 0;
    for (let at = word; at < inRange.length; at += layerWords) seen |= inRange[at] & inSight[at];
    return seen;
  }

  /** A view takes four cells at a time, however the grid is aligned. */
  private viewOf(name: string, cells: Uint8Array): DataView {
    let view = this.views.get(cells);
    if (view === undefined) {
      this.checkSize(name, cells);
      view = new DataView(cells.buffer, cells.byteOffset, cells.length);
      this.views.set(cells, view);
    }
    return view;
  }

  private checkSize(name: string, cells: Uint8Array): void {
    const { width, height } = this;
    if (cells.length === width * height) return;
    throw new RangeError(
      `"${name}" has ${cells.length} cells, but a fog of ${width} by ${height} needs ${width * height}.`,
    );
  }
}

/** Sets up to 32 cells of a layer, from `first` on. */
function setWord(words: Int32Array, layer: number, first: number, bits: number): void {
  const word = layer + (first >> 5);
  const shift = first & 31;
  words[word] |= bits << shift;
  // In two steps, because a shift by 32 shifts by nothing.
  words[word + 1] |= (bits >>> 1) >>> (31 - shift);
}

function setBits(words: Int32Array, layer: number, first: number, length: number): void {
  for (let done = 0; done < length; done += 32) {
    setWord(words, layer, first + done, length - done >= 32 ? -1 : ~(-1 << (length - done)));
  }
}

/** The bits that are set in any of 32 cells, in one byte or another of the result. */
function unionOf32(cells: DataView, start: number): number {
  let union = 0;
  for (let cell = start; cell < start + 32; cell += 4) union |= cells.getInt32(cell, true);
  return union;
}
