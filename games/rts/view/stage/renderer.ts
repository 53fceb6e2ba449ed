import type { Stage } from './stage.ts';

export interface Point {
  x: number;
  y: number;
}

/** Draws a stage. It keeps nothing that it could not make again from one, so it can be swapped at any time. */
export interface Renderer {
  readonly canvas: HTMLCanvasElement;
  draw(stage: Stage): void;
  /** Where a point of the map, `height` tiles above level 0, is on the canvas, in CSS pixels. */
  project(stage: Stage, x: number, y: number, height: number, out: Point): void;
  /** The point of the ground under a point of the canvas. It may lie beyond the map. */
  groundAt(stage: Stage, canvasX: number, canvasY: number, out: Point): void;
  dispose(): void;
}

export interface RendererHost {
  /** The canvas fills this element, and follows its size. */
  readonly parent: HTMLElement;
  /** The renderer cannot go on, for a reason that can be shown to the player. */
  onFailure(message: string): void;
  /** Whether the player wants every detail, however slow the frames. */
  wantsDetail?(): boolean;
}

/** Rejects, with a message for the player, where it cannot start. */
export type CreateRenderer = (host: RendererHost) => Promise<Renderer>;
