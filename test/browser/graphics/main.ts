import {
  AmbientLight,
  BoxGeometry,
  BufferAttribute,
  DataTexture,
  DirectionalLight,
  Mesh,
  MeshStandardMaterial,
  OrthographicCamera,
  Scene,
} from 'three';
import { ManualClock } from '../../../src/client/index.ts';
import { disposeTree, Figure, Figures, patchMaterial, Ragdolls, Viewport } from '../../../src/three/index.ts';

const shiftedBy = (x) => [1, 0, 0, x, 0, 1, 0, 0, 0, 0, 1, 0];
/** One bone, which slides 4 along x from its first frame to its second. */
const SLIDER = {
  bones: [{ parent: -1, pivot: [0, 0, 0], centre: [0, 0, 0], halfSize: [0.5, 0.5, 0.5] }],
  poses: Float32Array.of(...shiftedBy(0), ...shiftedBy(4)),
};

/** A floor 16 wide with a generated texture, seen from above and lit from the north, and figures over it. */
class Yard {
  scene = new Scene();
  camera = new OrthographicCamera(-8, 8, 8, -8);
  material = new MeshStandardMaterial({ color: 0xffff00 });
  figures = new Figures(this.material);
  floor;
  model;

  constructor() {
    this.camera.position.y = 20;
    this.camera.rotation.x = -Math.PI / 2;
    const map = new DataTexture(Uint8Array.of(0, 255, 0, 255, 0, 0, 255, 255), 2, 1);
    map.needsUpdate = true;
    this.floor = new Mesh(new BoxGeometry(16, 0.1, 16), new MeshStandardMaterial({ map }));
    this.floor.receiveShadow = true;
    const sun = new DirectionalLight(0xffffff, 3);
    sun.position.set(0, 8, -8);
    sun.castShadow = true;
    sun.shadow.mapSize.setScalar(128);
    const shape = new BoxGeometry().setAttribute('dye', new BufferAttribute(new Float32Array(24).fill(1), 1));
    this.model = this.figures.define(shape, SLIDER);
    this.scene.add(this.floor, this.figures, sun, new AmbientLight(0xffffff, 0.1));
  }

  /** Each is yellow dyed red, and 3 above the floor, so its shadow falls 3 to the south. */
  show(...figures) {
    this.figures.reset();
    for (const it of figures) this.model.draw(Object.assign(new Figure(), { y: 3, colour: 0xff0000 }, it));
    return this;
  }

  /** The colour at each `[x, z]`, by name, with all the pixels and the number of draw calls. */
  look(viewport, ...points) {
    const before = viewport.counts.drawCalls;
    viewport.render(this.scene, this.camera);
    const { width, height } = viewport.canvas;
    const pixels = new Uint8Array(4 * width * height);
    const gl = viewport.renderer.getContext();
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    const colours = points.map(([x, z]) => {
      const at = 4 * (Math.floor(((8 - z) / 16) * height) * width + Math.floor(((8 + x) / 16) * width));
      const names = ['red', 'green', 'blue'].filter((_, channel) => pixels[at + channel] > 130);
      return names.join('+') || 'dark';
    });
    return { colours, picture: pixels.join(), drawCalls: viewport.counts.drawCalls - before };
  }
}

function openViewport(options) {
  const parent = document.body.appendChild(document.createElement('div'));
  Object.assign(parent.style, { width: '64px', height: '64px' });
  const viewport = new Viewport(parent, options);
  viewport.renderer.shadowMap.enabled = true;
  return viewport;
}

const loadRapier = () => import('@dimforge/rapier3d');

Object.assign(window, {
  disposeTree,
  loadRapier,
  ManualClock,
  openViewport,
  patchMaterial,
  Ragdolls,
  shiftedBy,
  Yard,
});
