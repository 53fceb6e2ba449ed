/** Shows an element that is otherwise transparent, and fades it out over the last part of that time. */
export function flash(element: HTMLElement, durationMs: number): Animation {
  for (const earlier of element.getAnimations()) earlier.cancel();
  return element.animate({ opacity: [1, 1, 0], offset: [0, 0.6] }, durationMs);
}
