// Which key presses belong to the page's own fields and widgets, and so not to the game.

const PRESSED_INPUTS = '[type=button],[type=submit],[type=reset],[type=checkbox],[type=color],[type=file]';
const STEPPED_WIDGETS = '[type=range],[type=radio],[role=slider],[role=radio],[role=tab],[role=menuitem]';
const WIDGETS = 'input,button,summary,a[href],[role=button],[role=checkbox],[role=switch]';
const WIDGET_KEYS = ['Space', 'Enter', 'NumpadEnter', 'Tab'];

/** Whether the event is aimed at somewhere that takes text. */
export function isTyping(event: Event): boolean {
  const target = innermostTarget(event);
  if (!target) return false;
  if (target.matches('input')) return !target.matches(PRESSED_INPUTS) && !target.matches(STEPPED_WIDGETS);
  return target.isContentEditable || target.matches('textarea,select') || hidesItsFocus(target);
}

/** Whether the key works the widget in focus. Its other keys still play, as they should after a click. */
export function worksWidget(event: KeyboardEvent): boolean {
  const target = innermostTarget(event);
  if (target?.matches(STEPPED_WIDGETS))
    return event.code.startsWith('Arrow') || WIDGET_KEYS.includes(event.code);
  return Boolean(target?.matches(WIDGETS)) && WIDGET_KEYS.includes(event.code);
}

/** `event.target` stops at the host of a shadow tree. */
function innermostTarget(event: Event): HTMLElement | undefined {
  const [target] = event.composedPath();
  return target instanceof HTMLElement ? target : undefined;
}

/** A custom element that cannot take focus itself has it inside a closed shadow tree, perhaps in a field. */
function hidesItsFocus(element: HTMLElement): boolean {
  return element.localName.includes('-') && !element.hasAttribute('tabindex');
}

/** Calls `release` whenever the page may stop hearing that keys, buttons and fingers have lifted. */
export function onInterruption(release: () => void, signal?: AbortSignal): void {
  window.addEventListener('blur', release, { signal });
  document.addEventListener('visibilitychange', release, { signal });
  signal?.addEventListener('abort', release);
}
