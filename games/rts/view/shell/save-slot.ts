// The one saved game that the browser keeps.

const KEY = 'ninefold:save';

/** A failure leaves the last save as it was. */
export function keepSave(bytes: Uint8Array): void {
  const text = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  try {
    localStorage.setItem(KEY, text);
  } catch (cause) {
    throw new Error('This browser has no room for the game, or blocks storage. Save to a file instead.', {
      cause,
    });
  }
}

export function keptSave(): Uint8Array {
  let text = '';
  try {
    text = atob(localStorage.getItem(KEY) ?? '');
  } catch {}
  if (!text) throw new Error('There is no saved game in this browser. Save one first, or load a file.');
  return Uint8Array.from(text, (char) => char.charCodeAt(0));
}
