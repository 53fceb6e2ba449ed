import {
  BufferAttribute,
  BufferGeometry,
  Color,
  type ColorRepresentation,
  DirectionalLight,
  Group,
  HemisphereLight,
  Mesh,
  MeshStandardMaterial,
  type Object3D,
  PerspectiveCamera,
  Scene,
  type Vector3Like,
} from 'three';
import type { Clock } from 'tickwork/client';
import { disposeTree, Viewport } from 'tickwork/three';
import type { Level } from '../../sim/levels/level.ts';
import { Flashes } from './flashes.ts';
import { Hands } from './hands.ts';

/** From the cheapest. */
export const QUALITIES = ['low', 'medium', 'high', 'best'] as const;
export type Quality = (typeof QUALITIES)[number];

export interface WorldOptions {
  readonly parent: HTMLElement;
  readonly clock: Clock;
  /** Nothing more can be drawn, for a reason that can be shown to the player. */
  onFailure(message: string): void;
}

export interface World {
  readonly canvas: HTMLCanvasElement;
  readonly scene: Scene;
  /** Set its position, its rotation (in the order YXZ) and its `fov`. `draw` sees to the rest. */
  readonly camera: PerspectiveCamera;
  readonly hands: Hands;
  /** With 'auto', the frame rate decides. */
  quality: Quality | 'auto';
  setLevel(level: Level): Promise<void>;
  /** Lights the place for a moment. `intensity` is in candela: about 30 suits a muzzle. */
  flash(position: Vector3Like, colour: ColorRepresentation, intensity: number, ms: number): void;
  /** Gives the level's indirect light to the standard materials in an object. A second call changes nothing. */
  prepare(object: Object3D): void;
  draw(): void;
  dispose(): void;
}

/** Without WebGL 2, it throws an error whose message is for the player. */
export function createWorld({ parent, clock, onFailure }: WorldOptions): World {
  const viewport = new Viewport(parent, { clock, onFailure });
  const camera = new PerspectiveCamera(75, 1, 0.02, 600);
  const hands = new Hands();
  const flashes = new Flashes(clock);
  const sun = new DirectionalLight(0xffffff, 2);
  const scene = new Scene().add(
    camera.add(hands),
    flashes,
    sun,
    new HemisphereLight(0xccddff, 0x554433, 1.5),
  );
  let scenery: Object3D = new Group();
  camera.rotation.order = 'YXZ';
  sun.position.set(1, 3, 2);
  scene.background = new Color(0x88aadd);

  return {
    canvas: viewport.canvas,
    scene,
    camera,
    hands,
    quality: 'auto',
    async setLevel({ solids }) {
      const corners = Float32Array.from(solids.flatMap(({ triangles }) => triangles));
      const geometry = new BufferGeometry().setAttribute('position', new BufferAttribute(corners, 3));
      disposeTree(scenery);
      scenery = new Mesh(geometry, new MeshStandardMaterial({ color: 0x999088, flatShading: true }));
      scene.add(scenery);
    },
    flash: (position, colour, intensity, ms) => flashes.light(position, colour, intensity, ms),
    prepare() {},
    draw() {
      camera.aspect = viewport.width / viewport.height;
      camera.updateProjectionMatrix();
      hands.fit(camera);
      flashes.fade();
      viewport.render(scene, camera);
    },
    dispose() {
      disposeTree(scene);
      viewport.dispose();
    },
  };
}
