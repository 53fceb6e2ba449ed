import { createHash } from 'node:crypto';
import { fileURLToPath } from 'node:url';

const folder = (path) => fileURLToPath(new URL(path, import.meta.url));

export const PROBE = folder('probe');
export const STARTER = folder('../../games/starter');
/** A game for each of solo play's mechanisms. */
export const MECHANISMS = { 'shared inputs': PROBE, 'shared state': folder('secretive') };

export const digest = (bytes) => createHash('sha256').update(bytes).digest('hex');
