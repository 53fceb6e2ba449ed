import { DataTexture, LinearFilter, LinearMipmapLinearFilter, RepeatWrapping } from 'three';
import { createRandom, type Random } from 'tickwork/sim';

const SIDE = 256;
const WRAP = SIDE - 1;

type Layer = Float32Array;
const indexOf = (x: number, y: number): number => (y & WRAP) * SIDE + (x & WRAP);
const ease = (share: number): number => share * share * (3 - 2 * share);

/** Soft patches at four sizes. */
function clouds(random: Random): Layer {
  const layer = new Float32Array(SIDE * SIDE);
  for (let cells = 4, strength = 0.34; cells <= 32; cells *= 2, strength *= 0.58) {
    const knots = Float32Array.from({ length: cells * cells }, () => random.range(-strength, strength));
    const step = SIDE / cells;
    for (let y = 0; y < SIDE; y++) {
      const upper = Math.floor(y / step) * cells;
      const lower = (upper + cells) % knots.length;
      const down = ease((y % step) / step);
      for (let cell = 0; cell < cells; cell++) {
        const next = (cell + 1) % cells;
        const left = knots[upper + cell] + (knots[lower + cell] - knots[upper + cell]) * down;
        const right = knots[upper + next] + (knots[lower + next] - knots[upper + next]) * down;
        for (let x = 0; x < step; x++)
          layer[y * SIDE + cell * step + x] += left + (right - left) * ease(x / step);
      }
    }
  }
  return layer;
}

/** Brush strokes that lean north, dark at the root and light at the tip. */
function blades(random: Random): Layer {
  const layer = new Float32Array(SIDE * SIDE);
  for (let blade = 0; blade < 5000; blade++) {
    const [x, y, length] = [random.int(0, WRAP), random.int(0, WRAP), random.int(6, 12)];
    const [lean, tone] = [random.range(-0.5, 0.5), random.range(-0.22, 0.22)];
    for (let step = 0; step < length; step++) {
      const at = x + Math.round(lean * step);
      const shade = tone + (step / length - 0.45) * 0.5;
      layer[indexOf(at, y - step)] = shade;
      if (step < length * 0.7) layer[indexOf(at + 1, y - step)] = shade;
    }
  }
  return layer;
}

/** Small stones, each with its shadow, on grit. */
function pebbles(random: Random): Layer {
  const layer = Float32Array.from({ length: SIDE * SIDE }, () => random.range(-0.07, 0.07));
  const stamp = (x: number, y: number, radius: number, shade: number): void => {
    for (let down = -6; down <= 6; down++) {
      for (let across = -6; across <= 6; across++) {
        const cover = Math.min(1, radius - Math.sqrt(across * across + down * down * 1.3));
        const at = indexOf(x + across, y + down);
        if (cover > 0) layer[at] += (shade - layer[at]) * cover;
      }
    }
  };
  for (let stone = 0; stone < 260; stone++) {
    const [x, y, radius] = [random.int(0, WRAP), random.int(0, WRAP), 1.5 + 4 * random.float() ** 4];
    stamp(x + 1, y + 1, radius + 0.3, -0.36);
    stamp(x, y, radius, random.range(0.05, 0.4));
  }
  return layer;
}

/** All the land's detail in one tiling texture, about a mean of a half: clouds, blades, pebbles and more clouds. */
export function paintGrain(): DataTexture {
  const random = createRandom('grain');
  const pixels = new Uint8ClampedArray(SIDE * SIDE * 4);
  [clouds, blades, pebbles, clouds].forEach((paint, channel) => {
    const layer = paint(random);
    for (let at = 0; at < layer.length; at++) pixels[at * 4 + channel] = 128 + 255 * layer[at];
  });
  const texture = new DataTexture(new Uint8Array(pixels.buffer), SIDE, SIDE);
  texture.wrapS = RepeatWrapping;
  texture.wrapT = RepeatWrapping;
  texture.magFilter = LinearFilter;
  texture.minFilter = LinearMipmapLinearFilter;
  texture.generateMipmaps = true;
  texture.needsUpdate = true;
  return texture;
}
