import { onInterruption } from './focus.ts';

/** The mouse, or a finger that is not on a touch control. All but the position change only at a `read()`. */
export interface PointerState {
  /** CSS pixels from the surface's top-left corner, always current. */
  x: number;
  y: number;
  /** As in `MouseEvent.buttons`: 1 is left or a finger, 2 is right, 4 is middle. */
  buttons: number;
  /** CSS pixels between the last two reads. A positive `wheel` scrolls down. */
  wheel: number;
  movementX: number;
  movementY: number;
}

/** The bit in `MouseEvent.buttons` of each `MouseEvent.button`. */
const BUTTON_BITS = [1, 4, 2];
/** Pixels in a unit of each `WheelEvent.deltaMode`: a pixel, a line, a page. */
const WHEEL_UNIT_PIXELS = [1, 32, 640];

export class Pointer {
  readonly state: PointerState = { x: 0, y: 0, buttons: 0, wheel: 0, movementX: 0, movementY: 0 };
  readonly #surface: HTMLElement;
  #pending = { buttons: 0, wheel: 0, movementX: 0, movementY: 0 };
  #held = 0;
  #last: PointerEvent | undefined;

  constructor(surface: HTMLElement, isTaken: (event: PointerEvent) => boolean, signal: AbortSignal) {
    this.#surface = surface;
    surface.addEventListener('pointerdown', (event) => isTaken(event) || this.#press(event), { signal });
    surface.addEventListener('wheel', (event) => this.#scroll(event), { passive: true, signal });
    // On the window, so that a drag goes on beyond the surface and always ends.
    for (const type of ['pointermove', 'pointerup', 'pointercancel'] as const) {
      window.addEventListener(type, (event) => this.#follow(event), { capture: true, signal });
    }
    onInterruption(() => this.#releaseAll(), signal);
  }

  startRead(): void {
    Object.assign(this.state, this.#pending, { buttons: this.#pending.buttons | this.#held });
    this.#pending = { buttons: 0, wheel: 0, movementX: 0, movementY: 0 };
  }

  /** A finger is not a mouse button, or every touch of the surface would fire. */
  isMouseDown(button: number): boolean {
    return this.#last?.pointerType !== 'touch' && (this.state.buttons & BUTTON_BITS[button]) !== 0;
  }

  #press(event: PointerEvent): void {
    if (this.#held && event.pointerId !== this.#last?.pointerId) return;
    this.#moveTo(event);
    this.#hold(event.buttons);
  }

  #follow(event: PointerEvent): void {
    const isHovering = !this.#held && event.pointerType !== 'touch';
    if (!isHovering && event.pointerId !== this.#last?.pointerId) return;
    // A cancellation has no position.
    if (event.type !== 'pointercancel') this.#moveTo(event);
    // A second mouse button goes down and up in `pointermove` events.
    if (this.#held) this.#hold(event.buttons);
  }

  #hold(buttons: number): void {
    this.#pending.buttons |= buttons & ~this.#held;
    this.#held = buttons;
  }

  #moveTo(event: PointerEvent): void {
    const fingerLanded = event.type === 'pointerdown' && event.pointerType === 'touch';
    if (event.pointerId === this.#last?.pointerId && !fingerLanded) {
      this.#pending.movementX += event.clientX - this.#last.clientX;
      this.#pending.movementY += event.clientY - this.#last.clientY;
    }
    const { left, top } = this.#surface.getBoundingClientRect();
    this.state.x = event.clientX - left;
    this.state.y = event.clientY - top;
    this.#last = event;
  }

  #scroll(event: WheelEvent): void {
    // With Ctrl or Cmd, the wheel zooms the page.
    if (!event.ctrlKey && !event.metaKey)
      this.#pending.wheel += event.deltaY * WHEEL_UNIT_PIXELS[event.deltaMode];
  }

  #releaseAll(): void {
    this.#held = 0;
    this.#pending.buttons = 0;
  }
}
