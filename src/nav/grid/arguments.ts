const LONGEST_SIDE = 4096;
const LARGEST_SIZE = 16;

const isWithin = (value: number, most: number): boolean =>
  Number.isInteger(value) && value >= 1 && value <= most;

function refuse(problem: string): never {
  throw new RangeError(`NavGrid: ${problem}`);
}

export function checkSides(width: number, height: number): void {
  if (isWithin(width, LONGEST_SIDE) && isWithin(height, LONGEST_SIDE)) return;
  refuse(`width and height must be whole numbers from 1 to ${LONGEST_SIDE}, not ${width} and ${height}.`);
}

export function checkBlocked(blocked: Uint8Array, width: number, height: number): void {
  if (!ArrayBuffer.isView(blocked) || blocked.BYTES_PER_ELEMENT !== 1) {
    throw new TypeError('NavGrid: blocked must be a Uint8Array. Convert it with Uint8Array.from(cells).');
  }
  if (blocked.length === width * height) return;
  refuse(`blocked has ${blocked.length} cells. Give ${width * height}: ${height} rows of ${width}.`);
}

export function checkCell(x: number, y: number): void {
  if (Number.isInteger(x) && Number.isInteger(y)) return;
  refuse(`${x}, ${y} is not a cell. Give whole numbers: cellAt(position, size) makes one from a position.`);
}

export function checkInside(x: number, y: number, width: number, height: number): void {
  checkCell(x, y);
  if (x >= 0 && y >= 0 && x < width && y < height) return;
  refuse(`cannot change ${x}, ${y}. Cells run from 0, 0 to ${width - 1}, ${height - 1}.`);
}

export function checkSize(size: number): void {
  if (isWithin(size, LARGEST_SIZE)) return;
  refuse(`size must be a whole number from 1 to ${LARGEST_SIZE}, not ${size}. See sizeForRadius(radius).`);
}

export function checkLine(x0: number, y0: number, x1: number, y1: number, radius: number): void {
  if (Number.isFinite(x0 + y0 + x1 + y1) && radius >= 0) return;
  refuse(
    `a line needs finite ends and a radius of 0 or more, not ${x0}, ${y0} to ${x1}, ${y1} and ${radius}.`,
  );
}
