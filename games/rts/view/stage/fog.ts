import { sampleGrid } from './relief.ts';

/** A tile's light when it has never been seen, has been, and is now. */
export const Light = { unexplored: 0, remembered: 128, visible: 255 };
/** From unexplored to visible. */
const EASE_MS = 400;

/** Fog as a picture with one byte a tile, to sample bilinearly at `x / side, y / side`. */
export class FogImage {
  /** Changes when `light` does. */
  version = 0;
  /**
   * `land.side` squared of them, which multiply the colour of the land. Each eases towards one of `Light`, or a blend
   * of them where they meet.
   */
  light = new Uint8Array(0);
  private side = 0;
  private states = new Uint8Array(0);
  private blurredRows = new Uint8Array(0);
  private targets = new Uint8Array(0);
  private isSettled = true;

  /** From 0 to 1. */
  lightAt(x: number, y: number): number {
    return sampleGrid(this.light, this.side, x - 0.5, y - 0.5) / Light.visible;
  }

  /** Makes a map of that side visible all over. */
  reset(side: number): void {
    const lit = (): Uint8Array<ArrayBuffer> => new Uint8Array(side * side).fill(Light.visible);
    this.side = side;
    this.light = lit();
    this.states = lit();
    this.blurredRows = lit();
    this.targets = lit();
    this.version++;
  }

  /** Aims at what the team whose bit is `mask` sees. Without one, all is visible. */
  aim(visible: Uint8Array, explored: Uint8Array, mask: number): void {
    const { states, blurredRows, targets, side } = this;
    let changes = 0;
    for (let tile = 0; tile < states.length; tile++) {
      let state = Light.visible;
      if (mask !== 0 && (visible[tile] & mask) === 0)
        state = explored[tile] & mask ? Light.remembered : Light.unexplored;
      changes |= state ^ states[tile];
      states[tile] = state;
    }
    if (changes === 0) return;
    blur(states, blurredRows, side, 1, side);
    blur(blurredRows, targets, side, side, 1);
    this.isSettled = false;
  }

  ease(elapsedMs: number): void {
    if (this.isSettled || elapsedMs === 0) return;
    const { light, targets } = this;
    const step = Math.min(Math.ceil((elapsedMs / EASE_MS) * Light.visible), Light.visible);
    let gaps = 0;
    for (let tile = 0; tile < light.length; tile++) {
      const gap = targets[tile] - light[tile];
      if (gap === 0) continue;
      light[tile] += Math.max(-step, Math.min(gap, step));
      gaps++;
    }
    if (gaps === 0) this.isSettled = true;
    else this.version++;
  }
}

/** Rounds off the steps of the tiles, along one axis. */
function blur(from: Uint8Array, to: Uint8Array, side: number, along: number, across: number): void {
  for (let line = 0; line < side; line++) {
    let at = line * across;
    let before = from[at];
    for (let step = 1; step <= side; step++, at += along) {
      const after = step < side ? from[at + along] : from[at];
      to[at] = (before + 2 * from[at] + after) >> 2;
      before = from[at];
    }
  }
}
