import type { Match } from '../shell/match.ts';
import type { Stage } from '../stage/stage.ts';

/** The interface's answers to the player. What happens in the world is heard from the match's events. */
export type Cue =
  /** A button, or a key that stands for one. */
  | 'click'
  | 'select'
  /** Orders: to go or to rally, to fight, to gather or repair, to place a building, and to cast. */
  | 'move'
  | 'attack'
  | 'work'
  | 'build'
  | 'cast'
  /** A job joins a building's queue. */
  | 'produce'
  | 'cancel'
  | 'refuse'
  /** The player's own unit, building or upgrade is ready. */
  | 'ready'
  | 'alarm'
  | 'ping'
  | 'chat'
  | 'victory'
  | 'defeat';

export interface Sounds {
  cue(name: Cue): void;
  /** From 0 to 1. */
  volume: number;
  /** The match has left the screen. */
  dispose(): void;
}

const CLICK_SECONDS = 0.05;

export function createSounds(_match: Match, _stage: Stage): Sounds {
  let audio: AudioContext | undefined;
  return {
    volume: 1,
    cue() {
      // Browsers let a page make sound only after a key or a tap.
      if (!navigator.userActivation.hasBeenActive || this.volume === 0) return;
      audio ??= new AudioContext();
      const end = audio.currentTime + CLICK_SECONDS;
      const tone = new OscillatorNode(audio, { type: 'triangle', frequency: 900 });
      const envelope = new GainNode(audio, { gain: 0.2 * this.volume });
      tone.frequency.exponentialRampToValueAtTime(300, end);
      envelope.gain.exponentialRampToValueAtTime(0.001, end);
      tone.connect(envelope).connect(audio.destination);
      tone.start();
      tone.stop(end);
    },
    dispose: () => void audio?.close(),
  };
}
