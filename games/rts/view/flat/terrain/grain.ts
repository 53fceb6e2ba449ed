// One picture that tiles, with the fine detail of all ground. Its channels are noise, grass, soil and rock.
import { createRandom, type Random } from 'tickwork/sim';

export const GRAIN_PIXELS = 512;
const WRAP = GRAIN_PIXELS - 1;
const [NOISE, GRASS, SOIL, ROCK] = [0, 1, 2, 3];
const TUFTS = 1100;
const FLOWERS = 130;
const PEBBLES = 520;
const BOULDERS_ACROSS = 14;

export function paintGrain(): Uint8Array {
  const random = createRandom('grain');
  const pixels = new Uint8ClampedArray(GRAIN_PIXELS ** 2 * 4).fill(128);
  for (const [cells, strength] of [
    [6, 110],
    [13, 70],
    [29, 45],
    [61, 28],
  ])
    addNoise(pixels, NOISE, cells, strength, random);
  addNoise(pixels, GRASS, 48, 36, random);
  addNoise(pixels, SOIL, 36, 40, random);
  addNoise(pixels, SOIL, 200, 44, random);
  addTufts(pixels, random);
  addFlowers(pixels, random);
  addPebbles(pixels, random);
  paintBoulders(pixels, random);
  addNoise(pixels, ROCK, 110, 30, random);
  return new Uint8Array(pixels.buffer);
}

const offsetOf = (x: number, y: number, channel: number): number =>
  ((y & WRAP) * GRAIN_PIXELS + (x & WRAP)) * 4 + channel;

function addNoise(
  pixels: Uint8ClampedArray,
  channel: number,
  cells: number,
  strength: number,
  random: Random,
): void {
  const values = Float32Array.from({ length: cells * cells }, () =>
    random.range(-strength / 2, strength / 2),
  );
  const places = Float32Array.from({ length: GRAIN_PIXELS }, (_, pixel) => (pixel * cells) / GRAIN_PIXELS);
  const blends = places.map((place) => (place % 1) ** 2 * (3 - 2 * (place % 1)));
  for (let y = 0; y < GRAIN_PIXELS; y++) {
    const upper = (places[y] | 0) * cells;
    const lower = (upper + cells) % values.length;
    for (let x = 0; x < GRAIN_PIXELS; x++) {
      const left = places[x] | 0;
      const right = (left + 1) % cells;
      const above = values[upper + left] + (values[upper + right] - values[upper + left]) * blends[x];
      const below = values[lower + left] + (values[lower + right] - values[lower + left]) * blends[x];
      pixels[offsetOf(x, y, channel)] += above + (below - above) * blends[y];
    }
  }
}

/** A few blades from one root, dark below and light at their tips. */
function addTufts(pixels: Uint8ClampedArray, random: Random): void {
  for (let tuft = 0; tuft < TUFTS; tuft++) {
    const [x, y] = [random.int(0, WRAP), random.int(0, WRAP)];
    for (let blade = -1; blade <= 1; blade++) {
      const length = random.int(7, 12);
      const lean = blade * 0.45 + random.range(-0.2, 0.2);
      for (let step = 0; step < length; step++) {
        const shade = (step / length - 0.55) * 90;
        const column = Math.round(x + blade * 2 + lean * step);
        pixels[offsetOf(column, y - step, GRASS)] += shade;
        pixels[offsetOf(column + 1, y - step, GRASS)] += shade / 2;
      }
    }
  }
}

function addFlowers(pixels: Uint8ClampedArray, random: Random): void {
  for (let flower = 0; flower < FLOWERS; flower++) {
    const [x, y] = [random.int(0, WRAP), random.int(0, WRAP)];
    for (let petal = 0; petal < 9; petal++)
      pixels[offsetOf(x + (petal % 3), y + Math.floor(petal / 3), GRASS)] = 255;
  }
}

function addPebbles(pixels: Uint8ClampedArray, random: Random): void {
  for (let pebble = 0; pebble < PEBBLES; pebble++) {
    const [x, y, radius] = [random.int(0, WRAP), random.int(0, WRAP), 1.5 + 3 * random.float() ** 3];
    for (let down = -5; down <= 5; down++) {
      for (let across = -5; across <= 6; across++) {
        const at = offsetOf(x + across, y + down, SOIL);
        if (Math.hypot(across, down * 1.3) < radius) pixels[at] = 178 - (across + down) * 9;
        else if (Math.hypot(across - 1, down * 1.3 - 1.5) < radius) pixels[at] -= 60;
      }
    }
  }
}

/** Cells that are each a tilted slab, lit along their upper left edges, with dark cracks between. */
function paintBoulders(pixels: Uint8ClampedArray, random: Random): void {
  const slabs = Array.from({ length: BOULDERS_ACROSS ** 2 }, () => ({
    x: random.float(),
    y: random.float(),
    shade: random.range(-26, 26),
  }));
  const wrap = (cell: number): number => (cell + BOULDERS_ACROSS) % BOULDERS_ACROSS;
  for (let pixel = 0; pixel < GRAIN_PIXELS ** 2; pixel++) {
    const x = ((pixel & WRAP) * BOULDERS_ACROSS) / GRAIN_PIXELS;
    const y = (Math.floor(pixel / GRAIN_PIXELS) * BOULDERS_ACROSS) / GRAIN_PIXELS;
    let nearest = 9;
    let second = 9;
    let tilt = 0;
    let shade = 0;
    for (let row = (y | 0) - 1; row <= (y | 0) + 1; row++) {
      for (let column = (x | 0) - 1; column <= (x | 0) + 1; column++) {
        const slab = slabs[wrap(row) * BOULDERS_ACROSS + wrap(column)];
        const across = x - column - slab.x;
        const down = y - row - slab.y;
        const distance = Math.sqrt(across * across + down * down);
        second = Math.min(second, Math.max(distance, nearest));
        if (distance > nearest) continue;
        nearest = distance;
        tilt = -(across * 0.6 + down * 0.8);
        shade = slab.shade;
      }
    }
    const inside = second - nearest;
    const bevel = inside < 0.2 ? tilt * 110 : tilt * 35;
    pixels[pixel * 4 + ROCK] = (140 + shade + bevel) * Math.min(0.35 + inside * 9, 1);
  }
}
