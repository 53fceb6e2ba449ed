/** Heights are rounded up to a multiple of this, so that sprites of nearly one height share a shelf. */
const SHELF_STEP = 8;

export interface Slot {
  readonly page: number;
  readonly x: number;
  readonly y: number;
}

/** Packs rectangles into a square of square pages. When all are full, it empties the oldest and fills that again. */
export class Shelves {
  private readonly pagesAcross: number;
  private readonly pageSide: number;
  private readonly onEmpty: (page: number) => void;
  private page = 0;
  private shelves: { y: number; height: number; usedWidth: number }[] = [];
  private usedHeight = 0;

  constructor(pagesAcross: number, pageSide: number, onEmpty: (page: number) => void) {
    this.pagesAcross = pagesAcross;
    this.pageSide = pageSide;
    this.onEmpty = onEmpty;
  }

  /** Neither side may be longer than a page's. */
  take(width: number, height: number): Slot {
    const { pagesAcross, pageSide } = this;
    const shelf =
      this.shelves.find(
        (it) =>
          it.height >= height && it.height < height * 1.3 + SHELF_STEP && it.usedWidth + width <= pageSide,
      ) ?? this.addShelf(Math.min(Math.ceil(height / SHELF_STEP) * SHELF_STEP, pageSide));
    const x = (this.page % pagesAcross) * pageSide + shelf.usedWidth;
    const y = Math.floor(this.page / pagesAcross) * pageSide + shelf.y;
    shelf.usedWidth += width;
    return { page: this.page, x, y };
  }

  private addShelf(height: number): { y: number; height: number; usedWidth: number } {
    if (this.usedHeight + height > this.pageSide) {
      this.page = (this.page + 1) % this.pagesAcross ** 2;
      this.shelves = [];
      this.usedHeight = 0;
      this.onEmpty(this.page);
    }
    const shelf = { y: this.usedHeight, height, usedWidth: 0 };
    this.shelves.push(shelf);
    this.usedHeight += height;
    return shelf;
  }
}
