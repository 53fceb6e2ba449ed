import type { Actions } from './actions.ts';
import { onInterruption } from './focus.ts';
import { styled, TouchButton, TouchStick } from './touch-widgets.ts';

type Widget = TouchStick | TouchButton;

/** The on-screen controls, and which finger holds each. */
export class TouchControls {
  readonly sticks: { left?: TouchStick; right?: TouchStick } = {};
  readonly buttons = new Map<string, TouchButton>();
  readonly #byFinger = new Map<number, Widget>();
  readonly #surface: HTMLElement;
  readonly #overlay: HTMLElement;

  constructor(actions: Actions, surface: HTMLElement, signal: AbortSignal) {
    this.#surface = surface;
    this.#createWidgets(actions);
    this.#overlay = layOut(this.sticks.left, this.sticks.right, [...this.buttons.values()]);
    this.#listen(signal);

    const { touchAction } = surface.style;
    surface.style.touchAction = 'none';
    document.body.append(this.#overlay);
    signal.addEventListener('abort', () => {
      surface.style.touchAction = touchAction;
      this.#overlay.remove();
    });
  }

  show(visible: boolean): void {
    this.#overlay.style.display = visible ? 'flex' : 'none';
  }

  holds({ pointerId }: PointerEvent): boolean {
    return this.#byFinger.has(pointerId);
  }

  #createWidgets(actions: Actions): void {
    for (const [name, action] of Object.entries(actions)) {
      if (!action.touch) continue;
      if (action.kind === 'button') this.buttons.set(name, new TouchButton(name, action.touch));
      else if (!this.sticks[action.touch]) this.sticks[action.touch] = new TouchStick();
      else
        throw new Error(`Two sticks use touch: '${action.touch}'. Give "${name}" the other side, or none.`);
    }
  }

  #listen(signal: AbortSignal): void {
    for (const widget of [...Object.values(this.sticks), ...this.buttons.values()]) {
      widget.element.addEventListener('pointerdown', (event) => this.#press(widget, event));
    }
    // A long press must not open a menu.
    this.#overlay.addEventListener('contextmenu', (event) => event.preventDefault());
    const first = { capture: true, signal };
    this.#surface.addEventListener('pointerdown', (event) => this.#land(event), first);
    window.addEventListener('pointermove', (event) => this.#move(event), first);
    window.addEventListener('pointerup', (event) => this.#lift(event.pointerId), first);
    window.addEventListener('pointercancel', (event) => this.#lift(event.pointerId), first);
    onInterruption(() => {
      for (const finger of this.#byFinger.keys()) this.#lift(finger);
    }, signal);
  }

  #land(event: PointerEvent): void {
    // The surface may be an element that contains the overlay.
    if (event.pointerType !== 'touch' || event.composedPath().includes(this.#overlay)) return;
    const { left, width } = this.#surface.getBoundingClientRect();
    const stick = this.sticks[event.clientX < left + width / 2 ? 'left' : 'right'];
    if (stick) this.#press(stick, event);
  }

  #press(widget: Widget, event: PointerEvent): void {
    if ([...this.#byFinger.values()].includes(widget)) return;
    this.#byFinger.set(event.pointerId, widget);
    widget.press(event);
  }

  #move(event: PointerEvent): void {
    const widget = this.#byFinger.get(event.pointerId);
    if (widget instanceof TouchStick) widget.move(event);
  }

  #lift(finger: number): void {
    this.#byFinger.get(finger)?.release();
    this.#byFinger.delete(finger);
  }
}

/** A stick in each bottom corner, with the buttons on the right, the first one nearest the thumb. */
function layOut(left: Widget | undefined, right: Widget | undefined, buttons: Widget[]): HTMLElement {
  const elementsOf = (...widgets: (Widget | undefined)[]): HTMLElement[] =>
    widgets.flatMap((it) => it?.element ?? []);
  const clearOf = (edge: string): string => `calc(28px + env(safe-area-inset-${edge}, 0px))`;
  const cluster = styled(
    {
      display: 'flex',
      flexFlow: 'row-reverse wrap-reverse',
      gap: '14px',
      maxWidth: 'max(174px, 42vw)',
      margin: '22px 0',
    },
    ...elementsOf(...buttons),
  );
  const overlay = styled(
    {
      position: 'fixed',
      inset: `auto ${clearOf('right')} ${clearOf('bottom')} ${clearOf('left')}`,
      zIndex: '1',
      alignItems: 'end',
      justifyContent: 'space-between',
      pointerEvents: 'none',
      userSelect: 'none',
      webkitUserSelect: 'none',
    },
    styled({}, ...elementsOf(left)),
    styled({ display: 'grid', justifyItems: 'end' }, cluster, ...elementsOf(right)),
  );
  overlay.className = 'tickwork-touch';
  overlay.style.setProperty('-webkit-tap-highlight-color', 'transparent');
  return overlay;
}
