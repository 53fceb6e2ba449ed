import { PlaneGeometry } from 'three';
import { Instances } from 'tickwork/three';
import type { Lines } from '../../stage/primitives.ts';
import { Layer } from '../layers.ts';
import { unlit } from './unlit.ts';

const vertexShader = /* glsl */ `
attribute vec4 from, to, paint;
varying vec4 vColour;
void main() {
  vec3 start = (viewMatrix * vec4(from.xyz, 1.0)).xyz, end = (viewMatrix * vec4(to.xyz, 1.0)).xyz;
  vec3 across = normalize(cross(end - start, start));
  vColour = vec4(srgbOf(paint.x), 1.0) * paint.y;
  gl_Position = projectionMatrix * vec4(mix(start, end, position.x + 0.5) + across * position.y * from.w, 1.0);
}`;

const fragmentShader = 'varying vec4 vColour; void main() { gl_FragColor = vColour; }';

/** The stage's lines, as strips that face the camera. */
export class Strips extends Instances {
  constructor() {
    super(new PlaneGeometry(), unlit({ vertexShader, fragmentShader }), ['from', 'to', 'paint']);
    this.renderOrder = Layer.lines;
  }

  update(lines: Lines): void {
    this.reset();
    for (let it = 0; it < lines.count; it++) {
      const at = this.append();
      const { data } = this;
      data[at] = lines.fromX[it];
      data[at + 1] = lines.fromHeight[it];
      data[at + 2] = lines.fromY[it];
      data[at + 3] = lines.width[it];
      data[at + 4] = lines.toX[it];
      data[at + 5] = lines.toHeight[it];
      data[at + 6] = lines.toY[it];
      data[at + 8] = lines.colour[it];
      data[at + 9] = lines.opacity[it];
    }
  }
}
