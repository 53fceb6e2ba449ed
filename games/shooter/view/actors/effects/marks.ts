import { CustomBlending, DstColorFactor, PlaneGeometry, ShaderMaterial, Vector3, ZeroFactor } from 'three';
import { Instances } from 'tickwork/three';
import { Ring } from './ring.ts';
import { writeVector } from './vectors.ts';

const LIFE_MS = 14_000;
const FADE_MS = 4000;
/** Off the wall, so that the two never fight for a pixel. */
const LIFT_METRES = 0.004;

const vertexShader = /* glsl */ `
attribute vec4 centre, facing;
varying vec4 vMark;
void main() {
  vec3 across = normalize(cross(facing.xyz, vec3(0.36, 0.8, 0.48))), up = cross(facing.xyz, across);
  vMark = vec4(2.0 * position.xy, facing.w, fract(dot(centre.xyz, vec3(37.0))) * 40.0);
  vec3 point = centre.xyz + (across * position.x + up * position.y) * centre.w;
  gl_Position = projectionMatrix * modelViewMatrix * vec4(point, 1.0);
}`;

/** It multiplies the wall, and so is lit as the wall is. */
const fragmentShader = /* glsl */ `
varying vec4 vMark;
void main() {
  float bearing = atan(vMark.y, vMark.x + 1e-6), radius = length(vMark.xy);
  float ragged = sin(bearing * 5.0 + vMark.w) * sin(bearing * 3.0 + 2.0 * vMark.w) + 0.5 * sin(bearing * 13.0);
  float hole = 1.0 - smoothstep(0.17, 0.24, radius + 0.02 * ragged);
  float crater = 1.0 - smoothstep(0.36, 0.46, radius + 0.1 * ragged);
  float soot = 1.0 - smoothstep(0.2, 0.9, radius + 0.07 * ragged);
  gl_FragColor = vec4(vec3(1.0 - vMark.z * (0.4 * hole + 0.25 * crater + 0.3 * soot)), 1.0);
}`;

/** Bullet holes, which fade. */
export class Marks extends Instances {
  readonly #marks = new Ring(160, () => ({
    point: new Vector3(),
    normal: new Vector3(),
    size: 0,
    endMs: -Infinity,
  }));

  constructor() {
    const material = new ShaderMaterial({
      vertexShader,
      fragmentShader,
      blending: CustomBlending,
      blendSrc: DstColorFactor,
      blendDst: ZeroFactor,
      transparent: true,
      depthWrite: false,
      polygonOffset: true,
      polygonOffsetFactor: -1,
      polygonOffsetUnits: -2,
    });
    super(new PlaneGeometry(), material, ['centre', 'facing']);
    // Under the dust and the sparks.
    this.renderOrder = -1;
  }

  leave(point: Vector3, normal: Vector3, size: number, nowMs: number): void {
    const mark = this.#marks.take();
    mark.point.copy(point).addScaledVector(normal, LIFT_METRES);
    mark.normal.copy(normal);
    mark.size = size;
    mark.endMs = nowMs + LIFE_MS;
  }

  update(nowMs: number): void {
    this.reset();
    const { all } = this.#marks;
    for (let index = 0; index < all.length; index++) {
      const { point, normal, size, endMs } = all[index];
      if (endMs <= nowMs) continue;
      const at = this.append();
      writeVector(point, this.data, at);
      writeVector(normal, this.data, at + 4);
      this.data[at + 3] = size;
      this.data[at + 7] = Math.min((endMs - nowMs) / FADE_MS, 1);
    }
  }
}
