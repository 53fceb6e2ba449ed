/** How long a dropped player's seat is kept, and so how long a client tries to return. */
export const SEAT_HOLD_MS = 30_000;
