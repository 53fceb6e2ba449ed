import { createRandom } from 'tickwork/sim';
import { glow, type Pen, type Sprite, STAR, stamp, TURN } from './paint.ts';
import { LOOKS } from './players.ts';

interface Spray {
  picture: Sprite;
  count: number;
  size: number;
  lifeMs: number;
  /** How far the farthest particle flies. */
  reach: number;
}

interface Particle {
  spray: Spray;
  x: number;
  y: number;
  angle: number;
  reach: number;
  ageMs: number;
}

const FLASH = glow('#fff0c8');
const COLOURS = LOOKS.map(({ colour }) => glow(colour));
const SHAKE_MS = 260;
const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

/** Particles and screen shake. They change nothing in the game, so they have a generator of their own. */
export class Effects {
  private readonly random = createRandom('effects');
  private particles: Particle[] = [];
  private shakeLeftMs = 0;

  glitter(x: number, y: number): void {
    this.spray(x, y, { picture: FLASH, count: 1, size: 70, lifeMs: 220, reach: 0 });
    this.spray(x, y, { picture: STAR, count: 9, size: 14, lifeMs: 520, reach: 48 });
  }

  burst(x: number, y: number): void {
    this.spray(x, y, { picture: FLASH, count: 1, size: 150, lifeMs: 240, reach: 0 });
    this.spray(x, y, { picture: STAR, count: 22, size: 24, lifeMs: 650, reach: 120 });
  }

  confetti(x: number, y: number): void {
    for (const picture of [STAR, STAR, STAR, ...COLOURS]) {
      this.spray(x, y, { picture, count: 9, size: 22, lifeMs: 2200, reach: 260 });
    }
  }

  trail(x: number, y: number, player: number): void {
    this.spray(x, y, { picture: COLOURS[player], count: 1, size: 52, lifeMs: 420, reach: 4 });
    this.spray(x, y, { picture: STAR, count: 1, size: 13, lifeMs: 600, reach: 26 });
  }

  shake(): void {
    if (!reducedMotion.matches) this.shakeLeftMs = SHAKE_MS;
  }

  /** How far the camera is off its mark. */
  get tremor(): number {
    return 7 * (this.shakeLeftMs / SHAKE_MS) * Math.sin(this.shakeLeftMs / 14);
  }

  advance(elapsedMs: number): void {
    this.shakeLeftMs = Math.max(0, this.shakeLeftMs - elapsedMs);
    for (const particle of this.particles) particle.ageMs += elapsedMs;
    this.particles = this.particles.filter(({ ageMs, spray }) => ageMs < spray.lifeMs);
  }

  draw(pen: Pen): void {
    pen.globalCompositeOperation = 'screen';
    for (const particle of this.particles) {
      const { spray, x, y, angle, reach } = particle;
      const left = 1 - particle.ageMs / spray.lifeMs;
      const flown = reach * (1 - left ** 3);
      pen.globalAlpha = Math.min(1, 2 * left);
      stamp(pen, spray.picture, x + Math.cos(angle) * flown, y + Math.sin(angle) * flown, spray.size * left);
    }
    pen.globalAlpha = 1;
    pen.globalCompositeOperation = 'source-over';
  }

  private spray(x: number, y: number, spray: Spray): void {
    // A hidden tab hears events but draws no frames, and would pile up particles.
    if (document.hidden) return;
    for (let made = 0; made < spray.count; made++) {
      const reach = spray.reach * this.random.range(0.3, 1);
      this.particles.push({ spray, x, y, angle: this.random.range(0, TURN), reach, ageMs: 0 });
    }
  }
}
