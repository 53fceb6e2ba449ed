import { Vector3 } from 'three';
import { type ParticleStyle, Particles } from 'tickwork/client';
import { ParticleMesh } from 'tickwork/three';
import type { Stage } from '../stage.ts';
import { Streaks } from './streaks.ts';
import { type Burst, GLINT, SPARK } from './styles.ts';

/** The share of particles that reduced motion keeps. */
const CALM_SHARE = 0.35;

const velocity = new Vector3();

/** All that flies through the air and is not solid. */
export class Spray {
  readonly streaks = new Streaks();
  readonly mesh = new ParticleMesh();
  readonly #stage: Stage;
  readonly #particles: Particles;

  constructor(stage: Stage) {
    this.#stage = stage;
    this.#particles = new Particles(768, stage.random);
  }

  /** They fly one way at up to this speed, besides as their style says. A fraction of `count` is a chance. */
  emit(style: ParticleStyle, count: number, point: Vector3, way: Vector3, speed: number): void {
    const first = this.#particles.count;
    this.#particles.emit(style, this.#thinned(count), point.x, point.z, point.y);
    this.#particles.push(first, way.x * speed, way.z * speed, way.y * speed);
  }

  sparks(count: number, point: Vector3, way: Vector3, lifeSeconds = 0.4): void {
    const { random } = this.#stage;
    for (let left = Math.floor(this.#thinned(count) + random.float()); left > 0; left--) {
      velocity.set(random.range(-1, 1), random.range(-0.6, 1), random.range(-1, 1)).add(way);
      this.streaks.launch(
        SPARK,
        point,
        velocity.multiplyScalar(random.range(1, 3.5)),
        random.range(0.4, 1) * lifeSeconds,
      );
    }
  }

  burst({ cloud, debris, sparks }: Burst, strength: number, point: Vector3, way: Vector3): void {
    this.emit(cloud, 4 * strength, point, way, 2.2);
    this.emit(debris, 6 * strength, point, way, 3.5);
    this.sparks(sparks * strength, point, way);
    if (sparks > 1 && !this.#stage.isCalm) this.emit(GLINT, 1, point, way, 0);
  }

  advance(elapsedMs: number): void {
    this.mesh.update(this.#particles);
    this.#particles.advance(elapsedMs);
    this.streaks.advance(elapsedMs / 1000);
  }

  #thinned(count: number): number {
    return this.#stage.isCalm ? CALM_SHARE * count : count;
  }
}
