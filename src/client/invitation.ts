export interface Invitation {
  readonly url: string;
  /** The link leads to this machine's loopback address, so it works for nobody else. Say so. */
  readonly localOnly: boolean;
}

const LOOPBACK = /^(.+\.)?localhost$|^127(\.\d+){3}$|^\[::1?\]$|^0\.0\.0\.0$/;

export function invitationTo(pageUrl: string, code: string): Invitation {
  const url = new URL(pageUrl);
  // The query may hold the player's own token, which is not for passing on.
  url.search = '';
  url.hash = `room=${code}`;
  return { url: url.href, localOnly: LOOPBACK.test(url.hostname) };
}
