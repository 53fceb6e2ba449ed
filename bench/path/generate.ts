// One seeded map for each family of the Moving AI set.
import { createRandom, type Random } from 'tickwork/sim';
import { randomQueries } from './queries.ts';
import type { Scene } from './scene.ts';

const SIDE = 512;
const ROOM_SIDE = 32;

type IsBlocked = (x: number, y: number) => boolean;

/** Smooth values from 0 to 1, with features about `spacing` cells apart. */
function noise(random: Random, spacing: number): (x: number, y: number) => number {
  const across = SIDE / spacing + 1;
  const knots = Array.from({ length: across * across }, () => random.float());
  const mix = (from: number, to: number, at: number): number =>
    from + ((to - from) * (at % spacing)) / spacing;
  return (x, y) => {
    const knot = Math.floor(y / spacing) * across + Math.floor(x / spacing);
    return mix(
      mix(knots[knot], knots[knot + 1], x),
      mix(knots[knot + across], knots[knot + across + 1], x),
      y,
    );
  };
}

function roughLand(random: Random, spacing: number): (x: number, y: number) => number {
  const [broad, fine] = [noise(random, spacing), noise(random, 8)];
  return (x, y) => 0.8 * broad(x, y) + 0.2 * fine(x, y);
}

/** Open country between lakes and woods, as in a strategy game. */
function country(random: Random): IsBlocked {
  const land = roughLand(random, 32);
  return (x, y) => land(x, y) > 0.58;
}

/** Winding passages, as in a dungeon. */
function caves(random: Random): IsBlocked {
  const land = roughLand(random, 32);
  return (x, y) => Math.abs(land(x, y) - 0.5) > 0.12;
}

/** Square rooms, with a narrow door in four walls out of five. */
function rooms(random: Random): IsBlocked {
  const across = SIDE / ROOM_SIDE;
  const doors = Array.from({ length: 2 * across * across }, () =>
    random.chance(0.8) ? random.int(1, ROOM_SIDE - 1) : -1,
  );
  return (x, y) => {
    const room = Math.floor(y / ROOM_SIDE) * across + Math.floor(x / ROOM_SIDE);
    if (x % ROOM_SIDE === 0) return y % ROOM_SIDE !== doors[2 * room];
    return y % ROOM_SIDE === 0 && x % ROOM_SIDE !== doors[2 * room + 1];
  };
}

/** A tenth of the cells, at random: the worst ground for jump points. */
function scatter(random: Random): IsBlocked {
  return () => random.chance(0.1);
}

export function generateScenes(): Scene[] {
  return Object.entries({ country, caves, rooms, scatter }).map(([name, create]) => {
    const isBlocked = create(createRandom(1));
    const blocked = Uint8Array.from(
      { length: SIDE * SIDE },
      (_, cell) => +isBlocked(cell % SIDE, Math.floor(cell / SIDE)),
    );
    const ground = { width: SIDE, height: SIDE, blocked };
    return { ...ground, name, queries: randomQueries(ground) };
  });
}
