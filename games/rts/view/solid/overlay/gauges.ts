import { PlaneGeometry, Vector2 } from 'three';
import { Instances } from 'tickwork/three';
import { BAR_PIXELS, type Bars } from '../../stage/primitives.ts';
import { Layer } from '../layers.ts';
import type { Lens } from '../lens.ts';
import { unlit } from './unlit.ts';

// A bar is laid out in whole CSS pixels, so that its border stays crisp as it moves.
const vertexShader = /* glsl */ `
attribute vec4 anchor, gauge;
uniform vec2 screen;
varying vec2 vPixel;
flat varying vec2 vSize;
flat varying vec4 vFill;
void main() {
  vec4 clip = projectionMatrix * viewMatrix * vec4(anchor.xyz, 1.0);
  vSize = vec2(round(anchor.w * projectionMatrix[0][0] / clip.w * screen.x / 2.0), ${BAR_PIXELS});
  vPixel = uv * vSize;
  vFill = vec4(srgbOf(gauge.x), gauge.y);
  vec2 corner = round((clip.xy / clip.w + 1.0) / 2.0 * screen - vSize / 2.0) + vec2(0.0, gauge.z * (vSize.y - 1.0));
  gl_Position = vec4((corner + vPixel) / screen * 2.0 - 1.0, 0.0, 1.0);
}`;

const fragmentShader = /* glsl */ `
varying vec2 vPixel;
flat varying vec2 vSize;
flat varying vec4 vFill;
void main() {
  vec2 share = (vPixel - 1.0) / (vSize - 2.0);
  bool isBorder = min(share.x, share.y) < 0.0 || max(share.x, share.y) > 1.0;
  if (isBorder) gl_FragColor = vec4(0.02, 0.02, 0.03, 0.9);
  else if (share.x > vFill.a) gl_FragColor = vec4(0.1, 0.1, 0.11, 0.8);
  else gl_FragColor = vec4(vFill.rgb * (0.72 + 0.4 * share.y), 1.0);
}`;

/** The stage's bars. */
export class Gauges extends Instances {
  private readonly screen: Vector2;

  constructor() {
    const screen = new Vector2();
    const material = unlit({ uniforms: { screen: { value: screen } }, vertexShader, fragmentShader });
    super(new PlaneGeometry(), material, ['anchor', 'gauge']);
    this.screen = screen;
    this.renderOrder = Layer.bars;
  }

  update(bars: Bars, lens: Lens): void {
    this.screen.set(lens.width, lens.height);
    this.reset();
    for (let it = 0; it < bars.count; it++) {
      const at = this.append();
      const { data } = this;
      data[at] = bars.x[it];
      data[at + 1] = bars.height[it];
      data[at + 2] = bars.y[it];
      data[at + 3] = bars.width[it];
      data[at + 4] = bars.colour[it];
      data[at + 5] = bars.fill[it];
      data[at + 6] = bars.row[it];
    }
  }
}
