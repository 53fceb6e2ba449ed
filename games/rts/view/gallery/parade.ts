// Where each of a faction's buildings and units stands, on a lawn in a wood.
import { type Kind, kindsOf } from '../../data/catalogue.ts';
import type { FactionName } from '../../data/factions.ts';
import { noise } from '../../sim/map/generate/noise.ts';
import type { GameMap } from '../../sim/map/terrain.ts';
import { REALM_COLOURS } from '../art/colours.ts';
import { modelOf } from '../art/index.ts';
import { Form } from '../stage/figures.ts';
import type { Pose } from '../stage/stage.ts';

const SIDE_TILES = 64;
const MIDDLE = SIDE_TILES / 2;
/** The ground that one takes, with its label. A building's `width` is on top of its own. */
const BUILDING_PLOT = { width: 1.2, depth: 5.4 };
const UNIT_PLOT = { width: 4.2, depth: 4.5 };
const LABEL_TILES = 1.2;
/** Three-quarters on, so that both face and weapon show. */
const UNIT_FACING = Math.PI / 4;
/** Lower than in a match, so that a flier keeps to its own row. */
const FLIER_LIFT = 0.7;
/** The lawn reaches this far from the middle. */
const LAWN = { across: 17, along: 11 };

export interface Exhibit extends Pose {
  readonly kind: Kind;
}

export interface Parade {
  readonly exhibits: Exhibit[];
  /** The ground that it takes, round its middle. */
  readonly bounds: { x: number; y: number; width: number; depth: number };
}

export function createLawn(): GameMap {
  const tiles = (): Uint8Array => new Uint8Array(SIDE_TILES ** 2);
  const trees = tiles().map((_, tile) => {
    const [x, y] = [tile % SIDE_TILES, Math.floor(tile / SIDE_TILES)];
    const isBeyond = Math.abs(x - MIDDLE) > LAWN.across || Math.abs(y - MIDDLE) > LAWN.along + 4;
    return Number((isBeyond || y < MIDDLE - LAWN.along) && noise(x * 3, y * 3) > -0.1);
  });
  return {
    side: SIDE_TILES,
    biome: 'meadow',
    ground: tiles(),
    levels: tiles(),
    trees,
    starts: [],
    mines: [],
  };
}

const plotOf = ({ tiles }: Kind): typeof UNIT_PLOT =>
  tiles > 0 ? { width: tiles + BUILDING_PLOT.width, depth: BUILDING_PLOT.depth } : UNIT_PLOT;
/** From its centre to its label. */
export const reachOf = ({ tiles }: Kind): number => (tiles > 0 ? tiles / 2 + 0.2 : 1.1);
const widthOf = (row: Kind[]): number => row.reduce((sum, kind) => sum + plotOf(kind).width, 0);

/** As few rows as will do, and as even. */
function inRows(kinds: Kind[], mostInRow: number): Kind[][] {
  const rows = Math.ceil(kinds.length / mostInRow);
  const startOf = (row: number): number => Math.ceil((row * kinds.length) / rows);
  return Array.from({ length: rows }, (_, row) => kinds.slice(startOf(row), startOf(row + 1)));
}

/** Buildings stand behind units. */
export function lineUp(faction: FactionName, isUpright: boolean): Parade {
  const kinds = kindsOf(faction);
  const buildings = kinds.filter(({ tiles }) => tiles > 0);
  const units = kinds.filter(({ tiles }) => tiles === 0);
  const rows = [buildings, units].flatMap((group) => inRows(group, isUpright ? 4 : 7));
  const depth = rows.reduce((sum, [first]) => sum + plotOf(first).depth, 0);
  const exhibits: Exhibit[] = [];
  let top = MIDDLE - depth / 2;
  for (const row of rows) {
    let left = MIDDLE - widthOf(row) / 2;
    for (const kind of row) {
      const plot = plotOf(kind);
      exhibits.push(exhibitOf(kind, left + plot.width / 2, top + plot.depth - LABEL_TILES - reachOf(kind)));
      left += plot.width;
    }
    top += plotOf(row[0]).depth;
  }
  return { exhibits, bounds: { x: MIDDLE, y: MIDDLE, width: Math.max(...rows.map(widthOf)), depth } };
}

function exhibitOf(kind: Kind, x: number, y: number): Exhibit {
  const isBuilding = kind.tiles > 0;
  return {
    kind,
    x,
    y,
    model: modelOf(kind),
    form: isBuilding ? Form.building : Form.unit,
    facing: isBuilding ? 0 : UNIT_FACING,
    clip: 'idle',
    phase: 0,
    colour: REALM_COLOURS[0],
    radius: kind.radius,
    lift: kind.flies ? FLIER_LIFT : 0,
  };
}
