import { el } from 'tickwork/dom';
import { math, NONE } from 'tickwork/sim';
import type { Target } from '../control/picking.ts';
import { lookAt } from '../control/steering.ts';
import type { Session } from '../shell/session.ts';
import type { Point } from '../stage/renderer.ts';
import type { Panel } from './dom.ts';
import { MinimapPicture } from './minimap-picture.ts';

const REPAINT_MS = 200;
const SIGNAL_MS = 4000;
/** Of the window, clockwise. */
const CORNERS = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
];

export class Minimap implements Panel {
  readonly element: HTMLElement;
  private readonly session: Session;
  private readonly picture = new MinimapPicture();
  private readonly outline = document.createElementNS('http://www.w3.org/2000/svg', 'polygon');
  private readonly surface: HTMLElement;
  private readonly outlined = { x: 0, y: 0, zoom: 0 };
  private isStale = true;
  private paintedAtMs = -Infinity;

  constructor(session: Session) {
    const overlay = document.createElementNS('http://www.w3.org/2000/svg', 'svg');
    overlay.setAttribute('viewBox', '0 0 1 1');
    overlay.append(this.outline);
    this.session = session;
    this.surface = el('div', { role: 'img', 'aria-label': 'Minimap' }, this.picture.canvas, overlay);
    this.element = el('div', 'minimap frame', this.surface);
    this.listen();
  }

  refresh(): void {
    this.isStale = true;
  }

  /** Call it once a frame. */
  follow(): void {
    const { view, stage, clock } = this.session;
    const { camera } = stage;
    const { outlined } = this;
    if (this.isStale && clock.now() - this.paintedAtMs >= REPAINT_MS) {
      this.isStale = false;
      this.paintedAtMs = clock.now();
      this.picture.paint(view, stage);
      this.outlineCamera();
    }
    if (camera.x !== outlined.x || camera.y !== outlined.y || camera.zoom !== outlined.zoom)
      this.outlineCamera();
  }

  /** Rings that close in on a place. */
  signal(tone: 'alarm' | 'ping' | 'news', { x, y }: Point): void {
    const { view, clock } = this.session;
    const ring = el('i', `signal ${tone}`);
    ring.style.left = `${(100 * x) / view.map.side}%`;
    ring.style.top = `${(100 * y) / view.map.side}%`;
    this.surface.append(ring);
    clock.after(SIGNAL_MS, () => ring.remove());
  }

  private outlineCamera(): void {
    const { stage, lens } = this.session;
    const { x, y, zoom } = stage.camera;
    const { side } = stage.land;
    if (side === 0) return;
    const corner = { x: 0, y: 0 };
    const points = CORNERS.map(([across, down]) => {
      lens.groundAt(stage, across * innerWidth, down * innerHeight, corner);
      return `${corner.x / side},${corner.y / side}`;
    });
    this.outline.setAttribute('points', points.join(' '));
    Object.assign(this.outlined, { x, y, zoom });
  }

  private listen(): void {
    const { surface, session } = this;
    const { commander, stage } = session;
    surface.oncontextmenu = (event) => event.preventDefault();
    surface.onpointerdown = (event) => {
      const target = this.targetOf(event);
      if (event.button === 2) commander.smart(target, event.shiftKey);
      else if (event.altKey) commander.orders.ping(target);
      else if (commander.aim && !stage.marks.placement) commander.confirm(target, event.shiftKey);
      else {
        surface.setPointerCapture(event.pointerId);
        lookAt(stage, target);
      }
    };
    surface.onpointermove = (event) => {
      if (surface.hasPointerCapture(event.pointerId)) lookAt(stage, this.targetOf(event));
    };
  }

  private targetOf({ clientX, clientY }: PointerEvent): Target {
    const { left, top, width } = this.surface.getBoundingClientRect();
    const along = (pixels: number): number => math.clamp(pixels / width, 0, 1) * this.session.view.map.side;
    return { x: along(clientX - left), y: along(clientY - top), entity: NONE };
  }
}
