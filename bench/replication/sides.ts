// What a side's two processes export, and what they hand back.
import type { Scene } from './crowd.ts';

/** Tickwork, or Colyseus in one of its two forms. */
export type Side = 'tickwork' | 'usual' | 'expert';

/** Where every walker is on one tick, by walker. */
export interface Positions {
  x: Float32Array;
  y: Float32Array;
}

export interface Measurement {
  cpuMsPerTick: number;
  bytesPerClientSecond: number;
  /** The server's positions on each measured tick. */
  truth: Map<number, Positions>;
}

/** What one observer believes on one tick. */
export interface Sighting {
  tick: number;
  seen: { walker: number; x: number; y: number }[];
}

export interface ServerModule {
  /** Returns the address for clients. The crowd stands still until its last walker has joined. */
  listen(scene: Scene, side: Side): Promise<string>;
  /** Only sockets that open after this call count towards the bytes. */
  countNewSockets(): void;
  /** Resolves after the measured ticks. */
  measure(scene: Scene, profileName?: string): Promise<Measurement>;
}

export interface ClientsModule {
  joinObservers(url: string, scene: Scene, side: Side): Promise<void>;
  joinOthers(url: string, scene: Scene): Promise<void>;
  /** Each observer's sightings, once all have got as far as this tick. */
  sightingsUntil(tick: number): Promise<Sighting[][]>;
}
