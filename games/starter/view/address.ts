// The page's settings follow the # in its address, as in #net=rollback&spectate.

import type { Net } from 'tickwork/client';

const NETS: Net[] = ['server', 'lockstep', 'rollback', 'solo'];

export const address = (): URLSearchParams => new URLSearchParams(location.hash.slice(1));

export const net = NETS.find((it) => it === address().get('net')) ?? 'server';

/** A server room's recording takes the server's memory, so it has to be asked for. The others are made here. */
export const isRecording = net !== 'server' || address().has('record');

/** Starts the page again with these settings changed. `null` removes one. */
export function reloadWith(changes: Record<string, string | null>): void {
  const settings = address();
  for (const [key, value] of Object.entries(changes)) {
    if (value === null) settings.delete(key);
    else settings.set(key, value);
  }
  history.replaceState(null, '', `#${settings}`);
  location.reload();
}
