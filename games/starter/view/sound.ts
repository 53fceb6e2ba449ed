import type { Entity } from 'tickwork/sim';
import { HEIGHT, WIDTH } from '../sim/arena.ts';
import type { Match } from './types.ts';

interface Tone {
  wave: OscillatorType;
  hertz: number;
  /** The pitch at the end, as a multiple of the pitch at the start. */
  bend?: number;
  seconds: number;
  delaySeconds?: number;
}

const PENTATONIC = [523, 587, 659, 784, 880, 1047, 1175, 1319];

/** Synthesised sounds, each heard from where its beetle is. */
class Sound {
  /** From 0 to 1. */
  volume = 0;
  match: Match | undefined;
  private audio: AudioContext | undefined;

  constructor() {
    // Browsers let a page make sound only after a key or a tap.
    const wake = (): void => {
      this.audio ??= new AudioContext();
      this.audio.resume();
    };
    addEventListener('keydown', wake);
    addEventListener('pointerup', wake);
  }

  /** Each spark rings one note higher than the last. */
  chime(beetle: Entity): void {
    const hertz = PENTATONIC[(this.match?.view.score.sparks[beetle] ?? 0) % PENTATONIC.length];
    this.play(beetle, { wave: 'sine', hertz, seconds: 0.4 });
    this.play(beetle, { wave: 'sine', hertz: 2 * hertz, seconds: 0.15, delaySeconds: 0.05 });
  }

  dash(beetle: Entity): void {
    this.play(beetle, { wave: 'sawtooth', hertz: 90, bend: 3, seconds: 0.25 });
  }

  thud(beetle: Entity): void {
    this.play(beetle, { wave: 'square', hertz: 160, bend: 0.25, seconds: 0.2 });
    this.play(beetle, { wave: 'triangle', hertz: 900, bend: 0.4, seconds: 0.5, delaySeconds: 0.06 });
  }

  fanfare(beetle: Entity): void {
    for (const [beat, note] of [0, 2, 3, 5].entries()) {
      this.play(beetle, { wave: 'triangle', hertz: PENTATONIC[note], seconds: 0.8, delaySeconds: beat / 9 });
    }
  }

  private play(beetle: Entity, { wave, hertz, bend = 1, seconds, delaySeconds = 0 }: Tone): void {
    const { audio, volume, match } = this;
    if (audio?.state !== 'running' || !volume || !match?.view.exists(beetle)) return;
    const { view, avatar } = match;
    const { x, y } = view.body;
    // A spectator has no beetle, and listens from the middle of the garden.
    const [earX, earY] = view.exists(avatar) ? [x[avatar], y[avatar]] : [WIDTH / 2, HEIGHT / 2];
    const across = x[beetle] - earX;
    const distance = Math.hypot(across, y[beetle] - earY);
    const start = audio.currentTime + delaySeconds;
    const end = start + seconds;

    const oscillator = new OscillatorNode(audio, { type: wave });
    oscillator.frequency.setValueAtTime(hertz, start).exponentialRampToValueAtTime(hertz * bend, end);
    const envelope = new GainNode(audio);
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime((0.25 * volume) / (1 + distance / 100), start + 0.01)
      .exponentialRampToValueAtTime(0.0001, end);
    const panner = new StereoPannerNode(audio, { pan: Math.tanh(across / 400) });
    oscillator.connect(envelope).connect(panner).connect(audio.destination);
    oscillator.start(start);
    oscillator.stop(end);
  }
}

export const sound = new Sound();
