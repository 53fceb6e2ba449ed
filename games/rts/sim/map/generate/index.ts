// A map is planned as shapes, once, and copied round its middle for each player: discs of land (zones.ts),
// and roads that join them all (roads.ts). Only then does it get tiles. Roads and the yards of bases are
// reserved first (survey.ts), and neither the landscape (paint.ts) nor a cliff (cliffs.ts) may block them.
// That is why every start reaches every other, with no repair afterwards.

import { createRandom } from 'tickwork/sim';
import { type Biome, biomeField, type GameMap, type Spot } from '../terrain.ts';
import { cutCliffs, levelsOf } from './cliffs.ts';
import { Frame } from './frame.ts';
import { drawLayout } from './layout.ts';
import { paint } from './paint.ts';
import { drawStyle } from './styles.ts';
import { Survey } from './survey.ts';
import { closePockets, fellStrays } from './tidy.ts';

const MIN_PLAYERS = 2;
const MAX_PLAYERS = 8;
const MAIN_GOLD = 9000;
const EXPANSION_GOLD = 6000;

interface MapRequest {
  readonly seed: number;
  readonly players: number;
  readonly biome: Biome;
}

/**
 * A fair map, the same on every machine. `mines` has each start's own mine in the order of `starts`, then
 * each one's natural expansion in that order, then the contested ones.
 */
export function generateMap(request: MapRequest): GameMap {
  checkRequest(request);
  const { seed, players, biome } = request;
  // tickwork-allow: the generator is new on each call, so a map depends on the request alone
  const random = createRandom(`${seed} ${players} ${biome}`);
  const frame = new Frame(players);
  const layout = drawLayout(frame, drawStyle(biome, players, random), random);
  const onMap = ({ x, y }: Spot): Spot => ({ x: x + frame.half, y: y + frame.half });
  const mines = layout.bases.map(({ site, hall, mine }) => ({
    ...onMap(mine),
    gold: site.zone.kind === 'main' ? MAIN_GOLD : EXPANSION_GOLD,
    hall: onMap(hall),
  }));
  const starts = mines.slice(0, players).map((mine) => mine.hall);

  const survey = new Survey(layout);
  const tiles = paint(layout, survey, random);
  cutCliffs(tiles, survey);
  closePockets(tiles, starts[0].y * frame.side + starts[0].x);
  fellStrays(tiles);
  const { side, ground, trees } = tiles;
  return { side, ground, levels: levelsOf(tiles), trees, biome, starts, mines };
}

function checkRequest({ seed, players, biome }: MapRequest): void {
  if (!Number.isFinite(seed)) throw new RangeError(`A map's seed must be a finite number, not ${seed}.`);
  if (!Number.isInteger(players) || players < MIN_PLAYERS || players > MAX_PLAYERS) {
    throw new RangeError(`A map is for ${MIN_PLAYERS} to ${MAX_PLAYERS} players, not ${players}.`);
  }
  if (!biomeField.names.includes(biome)) {
    throw new RangeError(`There is no biome "${biome}". Choose one of ${biomeField.names.join(', ')}.`);
  }
}
