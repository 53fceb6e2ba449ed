// The page's settings follow the # in its address, as in #room=new&view=2d.

export const address = (): URLSearchParams => new URLSearchParams(location.hash.slice(1));

/** `null` removes it. */
export function setInAddress(key: string, value: string | null): void {
  const changed = address();
  if (value === null) changed.delete(key);
  else changed.set(key, value);
  history.replaceState(null, '', location.pathname + location.search + (changed.size ? `#${changed}` : ''));
}
