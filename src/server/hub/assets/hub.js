const REFRESH_MS = 3000;

const byId = (id) => document.getElementById(id);

/** Trades the token in the owner's link for a cookie that scripts cannot read. */
async function signInOwner() {
  const token = new URLSearchParams(location.hash.slice(1)).get('owner');
  if (token === null) return;
  history.replaceState(null, '', location.pathname + location.search);
  const headers = { Authorization: `Bearer ${encodeURIComponent(token)}` };
  const response = await fetch('owner', { method: 'POST', headers }).catch(() => undefined);
  if (response?.ok) byId('owner').hidden = false;
  byId('owner-problem').textContent = response?.ok
    ? ''
    : "That owner's link did not work. Open the one that the server printed when it started.";
}

let shownRooms;

function showRooms(markup) {
  if (markup === shownRooms) return;
  shownRooms = markup;
  const focusedLink = document.activeElement.closest('#rooms a')?.href;
  // The server has escaped everything in it.
  byId('rooms').innerHTML = markup;
  [...byId('rooms').querySelectorAll('a')].find((link) => link.href === focusedLink)?.focus();
}

async function refreshRooms() {
  if (document.hidden) return;
  try {
    const response = await fetch('_hub/rooms', { signal: AbortSignal.timeout(REFRESH_MS) });
    if (!response.ok) throw new Error(response.statusText);
    showRooms(await response.text());
    byId('rooms-problem').textContent = '';
  } catch {
    showRooms('');
    byId('rooms-problem').textContent = 'The server is not answering. Trying again…';
  }
}

/** Takes a code as it was heard, with spaces, or a whole invitation link. */
async function join(event) {
  event.preventDefault();
  const typed = event.target.elements.code.value;
  const words = typed.match(/[#&]room=([\w-]+)/)?.[1] ?? typed.trim().replace(/[\s-]+/g, '-');
  try {
    const { game } = await (await fetch('_hub/find', { method: 'POST', body: words })).json();
    if (game) location.href = `${game}/#room=${encodeURIComponent(words)}`;
    byId('join-problem').textContent = game
      ? ''
      : 'No room has that code. Check the words, and after several tries wait a minute.';
  } catch {
    byId('join-problem').textContent = 'The server is not answering. Try again in a moment.';
  }
}

byId('join').addEventListener('submit', join);
document.addEventListener('visibilitychange', refreshRooms);
setInterval(refreshRooms, REFRESH_MS);
addEventListener('hashchange', signInOwner);
signInOwner();
