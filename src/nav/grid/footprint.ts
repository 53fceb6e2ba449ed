// A unit of odd size is centred on its cell. One of even size reaches one cell further right and down
// than left and up, so a size-2 unit at cell 3, 3 covers cells 3 and 4 and stands at 4.0, 4.0.

/** How many cells a unit covers to the left of its own, and above it. */
export const cellsBefore = (size: number): number => (size - 1) >> 1;

/** The position, along either axis, of the middle of a unit that stands at this cell. */
export const centreOfCell = (cell: number, size = 1): number => cell - cellsBefore(size) + size / 2;

/** The cell, along either axis, whose `centreOfCell` is nearest to this position. */
export const cellAt = (position: number, size = 1): number =>
  Math.floor(position + 0.5 - centreOfCell(0, size));

/** The smallest size that holds a circle. */
export const sizeForRadius = (radius: number): number => Math.max(1, Math.ceil(2 * radius));
