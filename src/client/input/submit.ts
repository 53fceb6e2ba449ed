/** The `keyCode` of any key that an input method editor has handled. */
const IME_KEY_CODE = 229;

/**
 * Calls `handler` with the field's text when the player presses Enter, but not for the Enter that confirms
 * an IME word. Shift+Enter in a textarea starts a new line. Returns a function that stops listening.
 */
export function onSubmit(
  field: HTMLInputElement | HTMLTextAreaElement,
  handler: (text: string) => void,
): () => void {
  const element: HTMLElement = field;
  const listener = (event: KeyboardEvent): void => {
    // Safari ends the composition before this `keydown`, so there only `keyCode` tells.
    if (event.key !== 'Enter' || event.isComposing || event.keyCode === IME_KEY_CODE) return;
    if (event.shiftKey && field instanceof HTMLTextAreaElement) return;
    event.preventDefault();
    if (!event.repeat) handler(field.value);
  };
  element.addEventListener('keydown', listener);
  return () => element.removeEventListener('keydown', listener);
}
