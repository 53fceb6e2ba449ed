import { VERTEX_SIZE } from './project.ts';

/** A picture's size, and where in it the model's origin is. In pixels. */
export interface Frame {
  readonly width: number;
  readonly height: number;
  readonly originX: number;
  readonly originY: number;
}

export interface Picture extends Frame {
  /** RGBA, not premultiplied, as `ImageData` takes it. */
  readonly pixels: Uint8ClampedArray<ArrayBuffer>;
  /** When no team was given: the team-coloured parts alone, to be tinted and drawn over `pixels`. */
  readonly teamPixels: Uint8ClampedArray<ArrayBuffer> | undefined;
}

/** Each pixel is the mean of this many samples across and down. */
const SAMPLES = 2;
const EMPTY = -1e9;
const INK = 0x1c1418;
/** A surface this far behind its neighbour takes a line, so that an arm stands out from a chest. */
const STEP_TILES = 0.22;

// Kept between pictures, because a match bakes thousands. A sample is its team share, red, green and blue.
let depths = new Float32Array(0);
let samples = new Int32Array(0);

function fillTriangle(v: Float32Array, a: number, width: number, height: number): void {
  const b = a + VERTEX_SIZE;
  const c = b + VERTEX_SIZE;
  const area = (v[b] - v[a]) * (v[c + 1] - v[a + 1]) - (v[c] - v[a]) * (v[b + 1] - v[a + 1]);
  // With y down, a face that is turned to the viewer has a negative area.
  if (area >= 0) return;
  const left = Math.max(Math.ceil(Math.min(v[a], v[b], v[c])), 0);
  const right = Math.min(Math.floor(Math.max(v[a], v[b], v[c])), width - 1);
  const top = Math.max(Math.ceil(Math.min(v[a + 1], v[b + 1], v[c + 1])), 0);
  const bottom = Math.min(Math.floor(Math.max(v[a + 1], v[b + 1], v[c + 1])), height - 1);
  const bPerX = (v[c + 1] - v[a + 1]) / area;
  const bPerY = (v[a] - v[c]) / area;
  const cPerX = (v[a + 1] - v[b + 1]) / area;
  const cPerY = (v[b] - v[a]) / area;
  const team = (v[a + 6] * 127) << 24;
  for (let y = top; y <= bottom; y++) {
    let ofB = (left - v[a]) * bPerX + (y - v[a + 1]) * bPerY;
    let ofC = (left - v[a]) * cPerX + (y - v[a + 1]) * cPerY;
    for (let at = y * width + left; at <= y * width + right; at++, ofB += bPerX, ofC += cPerX) {
      const ofA = 1 - ofB - ofC;
      if (ofA < -1e-6 || ofB < -1e-6 || ofC < -1e-6) continue;
      const depth = ofA * v[a + 2] + ofB * v[b + 2] + ofC * v[c + 2];
      if (depth <= depths[at]) continue;
      depths[at] = depth;
      const red = ofA * v[a + 3] + ofB * v[b + 3] + ofC * v[c + 3];
      const green = ofA * v[a + 4] + ofB * v[b + 4] + ofC * v[c + 4];
      const blue = ofA * v[a + 5] + ofB * v[b + 5] + ofC * v[c + 5];
      samples[at] = team | (red << 16) | (green << 8) | blue;
    }
  }
}

/** Inks the empty samples round the model, and halves the light of those just behind an edge. */
function outline(width: number, height: number): void {
  for (let y = 1; y < height - 1; y++) {
    for (let at = y * width + 1; at < (y + 1) * width - 1; at++) {
      const nearest = Math.max(depths[at - 1], depths[at + 1], depths[at - width], depths[at + width]);
      if (nearest <= depths[at] + STEP_TILES) continue;
      const sample = samples[at];
      samples[at] = depths[at] === EMPTY ? INK : (sample & 0x7f000000) | ((sample >> 1) & 0x7f7f7f);
    }
  }
}

/** Averages samples into pixels: all of them, or only the team's. */
function resolve({ width, height }: Frame, isTeamOnly: boolean): Uint8ClampedArray<ArrayBuffer> {
  const pixels = new Uint8ClampedArray(width * height * 4);
  for (let y = 0, to = 0; y < height; y++) {
    for (let x = 0; x < width; x++, to += 4) {
      let red = 0;
      let green = 0;
      let blue = 0;
      let cover = 0;
      for (let down = 0; down < SAMPLES; down++) {
        for (let across = 0; across < SAMPLES; across++) {
          const sample = samples[((y * SAMPLES + down) * width + x) * SAMPLES + across];
          if (sample < 0) continue;
          const weight = isTeamOnly ? (sample >> 24) / 127 : 1;
          red += ((sample >> 16) & 255) * weight;
          green += ((sample >> 8) & 255) * weight;
          blue += (sample & 255) * weight;
          cover += weight;
        }
      }
      if (cover === 0) continue;
      pixels[to] = red / cover;
      pixels[to + 1] = green / cover;
      pixels[to + 2] = blue / cover;
      pixels[to + 3] = (255 * cover) / SAMPLES ** 2;
    }
  }
  return pixels;
}

/** Draws projected vertices, which it uses up, into a frame. */
export function rasterise(
  vertices: Float32Array,
  frame: Frame,
  pixelsPerTile: number,
  hasTeam: boolean,
): Picture {
  const [width, height] = [frame.width * SAMPLES, frame.height * SAMPLES];
  if (depths.length < width * height) {
    depths = new Float32Array(width * height);
    samples = new Int32Array(width * height);
  }
  depths.fill(EMPTY, 0, width * height);
  samples.fill(-1, 0, width * height);
  for (let at = 0; at < vertices.length; at += VERTEX_SIZE) {
    vertices[at] = (frame.originX + vertices[at] * pixelsPerTile) * SAMPLES - 0.5;
    vertices[at + 1] = (frame.originY + vertices[at + 1] * pixelsPerTile) * SAMPLES - 0.5;
  }
  for (let at = 0; at < vertices.length; at += VERTEX_SIZE * 3) fillTriangle(vertices, at, width, height);
  outline(width, height);
  return { ...frame, pixels: resolve(frame, false), teamPixels: hasTeam ? undefined : resolve(frame, true) };
}
