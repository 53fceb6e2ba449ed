// The on-screen stick and button. Styles are set as properties, which a strict `style-src` allows.

import { lengthOf, toUnitCircle, type Vector } from './vector.ts';

type Style = Partial<CSSStyleDeclaration>;

const STICK_REACH_PIXELS = 44;
const STICK_DEAD_ZONE = 0.12;
const INK = '#f4f7ff';
const DARK_GLASS = 'radial-gradient(circle, #0c122066 45%, #46547499)';
const LIGHT_GLASS = 'radial-gradient(circle at 50% 25%, #ffffff, #b4c0dc)';

const DISC: Style = {
  display: 'grid',
  placeItems: 'center',
  boxSizing: 'border-box',
  borderRadius: '50%',
  border: '2px solid #f4f7ff66',
  background: DARK_GLASS,
  boxShadow: '0 4px 16px #00000066',
  pointerEvents: 'auto',
  touchAction: 'none',
};

export function styled(style: Style, ...children: (Node | string)[]): HTMLElement {
  const element = document.createElement('div');
  Object.assign(element.style, style);
  element.append(...children);
  return element;
}

/** Rests in its corner, jumps to where a finger lands, and trails a finger that goes beyond its reach. */
export class TouchStick {
  readonly #knob = styled({
    ...DISC,
    width: '54px',
    height: '54px',
    background: LIGHT_GLASS,
    border: 'none',
  });
  readonly element = styled({ ...DISC, width: '124px', height: '124px' }, this.#knob);
  #home: Vector = { x: 0, y: 0 };
  #centre: Vector = { x: 0, y: 0 };
  #tilt: Vector = { x: 0, y: 0 };
  #isHeld = false;
  #wasShown = false;

  constructor() {
    this.release();
  }

  press({ clientX, clientY }: PointerEvent): void {
    const { left, top, width, height } = this.element.getBoundingClientRect();
    this.#home = { x: left + width / 2, y: top + height / 2 };
    this.#centre = { x: clientX, y: clientY };
    this.#tilt = { x: 0, y: 0 };
    this.#isHeld = true;
    this.#wasShown = false;
    this.#draw();
  }

  move({ clientX, clientY }: PointerEvent): void {
    const x = (clientX - this.#centre.x) / STICK_REACH_PIXELS;
    const y = (clientY - this.#centre.y) / STICK_REACH_PIXELS;
    this.#tilt = toUnitCircle({ x, y });
    this.#centre.x = clientX - this.#tilt.x * STICK_REACH_PIXELS;
    this.#centre.y = clientY - this.#tilt.y * STICK_REACH_PIXELS;
    this.#draw();
  }

  release(): void {
    this.#isHeld = false;
    Object.assign(this.element.style, { transform: '', opacity: '0.55' });
    this.#knob.style.transform = '';
  }

  /** A flick that ended before any read still shows once. */
  read(): Vector {
    if (!this.#isHeld && this.#wasShown) return { x: 0, y: 0 };
    const value = toUnitCircle(this.#tilt, STICK_DEAD_ZONE);
    this.#wasShown ||= lengthOf(value) > 0;
    return value;
  }

  #draw(): void {
    const transform = translation(this.#centre.x - this.#home.x, this.#centre.y - this.#home.y);
    Object.assign(this.element.style, { transform, opacity: '0.9' });
    this.#knob.style.transform = translation(
      this.#tilt.x * STICK_REACH_PIXELS,
      this.#tilt.y * STICK_REACH_PIXELS,
    );
  }
}

export class TouchButton {
  readonly element: HTMLElement;
  #isHeld = false;
  #wasPressed = false;

  constructor(action: string, caption: string) {
    const size = 'var(--size,80px)';
    const text: Style = {
      fontSize: 'var(--caption,16px)',
      fontWeight: '600',
      lineHeight: '1.1',
      textAlign: 'center',
    };
    this.element = styled({ ...DISC, ...text, width: size, height: size, overflow: 'hidden' }, caption);
    this.element.role = 'button';
    this.element.dataset.action = action;
    this.release();
  }

  press(): void {
    this.#isHeld = true;
    this.#wasPressed = true;
    Object.assign(this.element.style, {
      background: LIGHT_GLASS,
      color: '#0c1220',
      transform: 'scale(0.94)',
    });
  }

  release(): void {
    this.#isHeld = false;
    Object.assign(this.element.style, { background: DARK_GLASS, color: INK, transform: '' });
  }

  read(): boolean {
    const value = this.#isHeld || this.#wasPressed;
    this.#wasPressed = false;
    return value;
  }
}

function translation(x: number, y: number): string {
  return `translate(${x}px, ${y}px)`;
}
