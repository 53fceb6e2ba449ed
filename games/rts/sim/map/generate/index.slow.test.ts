import { NavGrid } from 'tickwork/nav';
import { describe, expect, test } from 'vitest';
import {
  biomeField,
  type GameMap,
  Ground,
  HALL_TILES,
  isBuildable,
  isWalkable,
  MAX_SIDE_TILES,
  MINE_TILES,
  type Spot,
  TOP_LEVEL,
} from '../terrain.ts';
import { generateMap } from './index.ts';

/** Any 21 seeds in a row cover every pairing of a player count and a biome. */
const requestFor = (seed: number) => ({ seed, players: 2 + (seed % 7), biome: biomeField.names[seed % 3] });
const distance = (from: Spot, to: Spot) => Math.hypot(to.x - from.x, to.y - from.y);
const tileAt = ({ side }: GameMap, { x, y }: Spot) => Math.floor(y) * side + Math.floor(x);
const spotOf = ({ side }: GameMap, tile: number) => ({
  x: (tile % side) + 0.5,
  y: Math.floor(tile / side) + 0.5,
});
const ringOf = (side: number) => [-side - 1, -side, -side + 1, -1, 1, side - 1, side, side + 1];

function footprint(map: GameMap, { x, y }: Spot, size: number) {
  const corner = (y - size / 2) * map.side + x - size / 2;
  return Array.from(
    { length: size * size },
    (_, at) => corner + Math.floor(at / size) * map.side + (at % size),
  );
}

const footprintsOf = (map: GameMap, mine: GameMap['mines'][number]) => [
  ...footprint(map, mine, MINE_TILES),
  ...footprint(map, mine.hall, HALL_TILES),
];

/** With a hall at every mine. */
function blockedTiles(map: GameMap) {
  const blocked = map.trees.slice();
  for (let tile = 0; tile < blocked.length; tile++) if (!isWalkable(map.ground[tile])) blocked[tile] = 1;
  for (const mine of map.mines) for (const tile of footprintsOf(map, mine)) blocked[tile] = 1;
  return blocked;
}

function flood({ side }: GameMap, start: number, isOpen: (tile: number) => boolean) {
  const reached = new Uint8Array(side * side);
  const queue = [start];
  const steps = [-1, 1, -side, side];
  reached[start] = 1;
  for (const tile of queue) {
    for (const step of steps) {
      if (reached[tile + step] || !isOpen(tile + step)) continue;
      reached[tile + step] = 1;
      queue.push(tile + step);
    }
  }
  return { reached, tiles: queue };
}

/** The halls and mines that a unit 3 tiles wide cannot walk up to from the first start. */
function outOfReach(map: GameMap) {
  const { side, mines, starts } = map;
  const blocked = blockedTiles(map);
  const isRowOpen = (tile: number) => (blocked[tile - 1] | blocked[tile] | blocked[tile + 1]) === 0;
  const fits = (tile: number) => isRowOpen(tile) && isRowOpen(tile - side) && isRowOpen(tile + side);
  const doorsteps = (spot: Spot, size: number) => footprint(map, spot, size + 4).filter(fits);
  const { reached } = flood(map, doorsteps(starts[0], HALL_TILES)[0], fits);
  const isCutOff = (spot: Spot, size: number) => !doorsteps(spot, size).some((tile) => reached[tile]);
  return mines.filter((mine) => isCutOff(mine, MINE_TILES) || isCutOff(mine.hall, HALL_TILES));
}

/** Walkable tiles on the rim, or beside walkable ground of another level with no ramp to it. */
function leaks(map: GameMap) {
  const { side, ground, levels } = map;
  const ring = ringOf(side);
  const found = [];
  for (let tile = 0; tile < ground.length; tile++) {
    if (!isWalkable(ground[tile])) continue;
    if (tile < side || tile >= ground.length - side || (tile + 1) % side < 2) found.push(spotOf(map, tile));
    const mostRise = ground[tile] === Ground.ramp ? 1 : 0;
    for (let turn = 0; turn < ring.length; turn++) {
      const next = tile + ring[turn];
      if (levels[next] - levels[tile] > mostRise && isWalkable(ground[next])) found.push(spotOf(map, tile));
    }
  }
  return found;
}

function badSites(map: GameMap) {
  return map.mines.filter((mine) => {
    const level = map.levels[tileAt(map, mine.hall)];
    const isFit = (tile: number) =>
      isBuildable(map.ground[tile]) && !map.trees[tile] && map.levels[tile] === level;
    return !footprintsOf(map, mine).every(isFit);
  });
}

test('over 1,000 seeds, a wide unit reaches every start and mine, bases have their ground, and no cliff leaks', () => {
  for (let seed = 0; seed < 1000; seed++) {
    const map = generateMap(requestFor(seed));
    const faults = { outOfReach: outOfReach(map), leaks: leaks(map), badSites: badSites(map) };
    expect(faults, `seed ${seed}`).toEqual({ outOfReach: [], leaks: [], badSites: [] });
  }
}, 180_000);

/** Each ramp as its tiles. */
function rampsOf(map: GameMap) {
  const isRamp = (tile: number) => map.ground[tile] === Ground.ramp;
  const ramps: number[][] = [];
  for (let tile = 0; tile < map.ground.length; tile++) {
    if (isRamp(tile) && !ramps.some((ramp) => ramp.includes(tile)))
      ramps.push(flood(map, tile, isRamp).tiles);
  }
  return ramps;
}

function walk(grid: NavGrid, from: Spot, to: Spot) {
  const path = grid.findPath(from.x, from.y, Math.floor(to.x), Math.floor(to.y)) ?? expect.unreachable();
  let length = 0;
  for (let at = 2; at < path.length; at += 2)
    length += Math.hypot(path[at] - path[at - 2], path[at + 1] - path[at - 1]);
  return length;
}

/** What each player is given. */
function lotsOf(map: GameMap) {
  const { side, ground, trees, starts, mines } = map;
  const grid = new NavGrid(
    side,
    side,
    trees.map((tree, tile) => (isWalkable(ground[tile]) ? tree : 1)),
  );
  return starts.map((start, player) => {
    const plateau = flood(map, tileAt(map, start), (tile) => isBuildable(ground[tile])).tiles;
    const forest = plateau.filter((tile) => trees[tile]);
    const rivals = [starts[(player + 1) % starts.length], starts[(player || starts.length) - 1]];
    return {
      plateau,
      trees: forest.length,
      room: plateau.length - forest.length,
      toForest: Math.min(...forest.map((tile) => distance(start, spotOf(map, tile)))),
      toMine: distance(start, mines[player]),
      toNatural: walk(grid, start, mines[starts.length + player].hall),
      toRival: Math.min(...rivals.map((rival) => walk(grid, start, rival))),
    };
  });
}

const spread = (values: number[]) => Math.max(...values) / Math.min(...values) - 1;

describe.each(Array.from({ length: 21 }, (_, index) => requestFor(5000 + index)))(
  '$players players in the $biome',
  (request) => {
    const { players } = request;
    const map = generateMap(request);
    const lots = lotsOf(map);
    const ramps = rampsOf(map);

    test('is fair', () => {
      const tolerances = { trees: 0.1, room: 0.08, toMine: 0, toNatural: 0.15, toRival: 0.1 };
      for (const [name, tolerance] of Object.entries(tolerances)) {
        const values = lots.map((lot) => lot[name as keyof typeof tolerances]);
        expect(spread(values), name).toBeLessThanOrEqual(tolerance);
      }
      const gold = map.starts.map(() => 0);
      for (const [index, mine] of map.mines.entries()) {
        // Mines come in sets, each of which is one mine turned to face every player.
        const player = index % players;
        gold[player] += mine.gold;
        const expected = distance(map.starts[0], map.mines[index - player].hall);
        expect(Math.abs(distance(map.starts[player], mine.hall) - expected), 'copy').toBeLessThan(2.5);
      }
      expect(new Set(gold).size).toBe(1);
    });

    test('starts each player on a roomy plateau, with gold, a forest and one or two ramps', () => {
      expect(map.starts).toHaveLength(players);
      for (const [player, lot] of lots.entries()) {
        expect(map.mines[player]).toMatchObject({ gold: 9000, hall: map.starts[player] });
        expect(lot.room, 'room').toBeGreaterThan(550);
        expect(lot.plateau.length, 'plateau').toBeLessThan(2000);
        expect(lot.trees, 'forest').toBeGreaterThan(200);
        expect(Math.abs(lot.toForest - 8), 'edge').toBeLessThanOrEqual(1);
        expect(lot.toNatural, 'natural').toBeLessThan(38);
        expect(lot.toRival, 'rival').toBeGreaterThan(70);
        const plateau = new Set(lot.plateau);
        const touches = (tile: number) => ringOf(map.side).some((step) => plateau.has(tile + step));
        expect([1, 2], 'doors').toContain(ramps.filter((ramp) => ramp.some(touches)).length);
      }
    });

    test('has expansions with trees near, and every mine in line with the grid and 8 tiles from its hall', () => {
      expect(map.mines.length).toBeGreaterThanOrEqual(3 * players);
      expect(map.mines.slice(players).every((mine) => mine.gold === 6000)).toBe(true);
      for (const { x, y, hall } of map.mines) {
        expect([x % 1, y % 1, hall.x % 1, hall.y % 1]).toEqual([0.5, 0.5, 0, 0]);
        expect(distance({ x, y }, hall)).toBeCloseTo(8, 0);
        expect(footprint(map, hall, 30).filter((tile) => map.trees[tile]).length, 'grove').toBeGreaterThan(
          30,
        );
      }
    });

    test('has ramps that are wide, short, and lead one level up', () => {
      const { side, ground, levels } = map;
      expect(ramps.length).toBeGreaterThan(players);
      for (const ramp of ramps) {
        const around = ramp.flatMap((tile) => ringOf(side).map((step) => tile + step));
        const top = around.filter((tile) => isWalkable(ground[tile]) && levels[tile] === levels[ramp[0]] + 1);
        const brink = [...new Set(top)].map((tile) => spotOf(map, tile));
        const toTop = ramp.map((tile) => Math.min(...brink.map((spot) => distance(spot, spotOf(map, tile)))));
        expect(Math.max(...toTop), 'long').toBeGreaterThanOrEqual(3);
        expect(Math.max(...toTop), 'short').toBeLessThanOrEqual(4.5);
        expect(ramp.length / 3.5, 'wide').toBeGreaterThanOrEqual(5);
      }
    });

    test('keeps to its bounds', () => {
      const { side, ground, levels, trees } = map;
      const middle = { x: side / 2, y: side / 2 };
      expect(side % 8).toBe(0);
      expect(side).toBeLessThanOrEqual(MAX_SIDE_TILES);
      expect(levels.every((level, tile) => level <= (ground[tile] === Ground.water ? 0 : TOP_LEVEL))).toBe(
        true,
      );
      expect(trees.every((tree, tile) => !tree || isBuildable(ground[tile]))).toBe(true);
      const isInCorner = (tile: number) =>
        4 % players !== 0 && distance(middle, spotOf(map, tile)) > side / 2;
      expect(ground.some((kind, tile) => isWalkable(kind) && isInCorner(tile))).toBe(false);
    });
  },
);

test('a request always gives the same map, and another seed gives another', () => {
  const request = { seed: 7, players: 3, biome: 'meadow' } as const;
  const summary = ({ ground, levels, trees, mines }: GameMap) => [
    ground.join(),
    levels.join(),
    trees.join(),
    mines,
  ];
  const first = generateMap(request);
  const other = generateMap({ ...request, seed: 8 });
  expect(summary(generateMap(request))).toEqual(summary(first));
  const changed = first.ground.filter((kind, tile) => kind !== other.ground[tile]).length;
  expect(changed / first.ground.length).toBeGreaterThan(0.2);
});

test.each([
  [{ seed: Number.NaN }, 'seed must be a finite number, not NaN'],
  [{ players: 1 }, 'for 2 to 8 players, not 1'],
  [{ players: 9 }, 'not 9'],
  [{ players: 2.5 }, 'not 2.5'],
  [{ biome: 'moon' as never }, 'no biome "moon". Choose one of meadow, desert, tundra'],
])('refuses %o', (change, message) => {
  expect(() => generateMap({ ...requestFor(0), ...change })).toThrow(message);
});
