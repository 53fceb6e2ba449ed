/** The order of drawing. Decals come between the ground and all that stands on it, so they need no depth test. */
export const Layer = { terrain: -3, wideDecals: -2, decals: -1, particles: 1, lines: 2, bars: 3 };
