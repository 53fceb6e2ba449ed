import { math, type Random } from 'tickwork/sim';
import { type GameMap, Ground } from '../terrain.ts';
import { bearing, distance } from './frame.ts';
import type { Base, Layout } from './layout.ts';
import { turnedNoise } from './noise.ts';
import type { Border } from './styles.ts';
import type { Survey } from './survey.ts';
import { isBase, isMiddle, rankOf, type Site, type Zone } from './zones.ts';

export interface Tiles extends Pick<GameMap, 'side' | 'ground' | 'trees'> {
  readonly ranks: Uint8Array;
}

const { grass, dirt, sand, shallows, water, cliff } = Ground;
const MIDDLE = { x: 0, y: 0 };
/** Land further than this beyond every zone's disc is lost to the sea or the mountains. */
const WILDERNESS_TILES = 8;
/** The least that is lost at the rim. It keeps the cliffs of the outermost land on the map. */
const RIM_TILES = 2;

/** Gives each tile its level, ground and tree, short of the cliffs between levels. */
export function paint(layout: Layout, survey: Survey, random: Random): Tiles {
  const painter = new Painter(layout, survey, random);
  const { side } = layout.frame;
  for (let row = 0; row < side; row++) {
    for (let column = 0; column < side; column++) painter.paintTile(column, row);
  }
  return { side, ground: painter.ground, ranks: painter.ranks, trees: painter.trees };
}

/** Water, rock and forest are each a depth in tiles, positive inside, so that shapes join with `max`. */
class Painter {
  readonly ground: Uint8Array;
  readonly ranks: Uint8Array;
  readonly trees: Uint8Array;
  private readonly layout: Layout;
  private readonly survey: Survey;
  /** For each pair of zones. */
  private readonly borders: Border[][];
  /** For each site. A river runs wherever two banks meet on the lowest level. */
  private readonly banks: number[];
  private readonly siteRanks: number[];
  private readonly bases: (Base | undefined)[];
  private readonly depth = { water: -Infinity, rock: -Infinity, forest: -Infinity };

  constructor(layout: Layout, survey: Survey, random: Random) {
    const { frame, zones, style, bases } = layout;
    this.layout = layout;
    this.survey = survey;
    this.ground = new Uint8Array(frame.side * frame.side);
    this.ranks = new Uint8Array(this.ground.length);
    this.trees = new Uint8Array(this.ground.length);
    this.borders = zones.map((zone) =>
      zones.map(() => (zone.kind === 'natural' ? style.hedge : random.pick(style.borders))),
    );
    this.siteRanks = survey.sites.map((site) => rankOf(site.zone));
    this.bases = survey.sites.map((site) => bases.find((base) => base.site === site));
    const ringRadius = frame.half * random.range(0.3, 0.55);
    this.banks = survey.sites.map((site) => {
      if (style.river === 'ring') return distance(MIDDLE, site) < ringRadius ? 0 : 1;
      return style.river === 'between' ? this.homelandOf(site) : 0;
    });
  }

  paintTile(column: number, row: number): void {
    const { survey } = this;
    const { frame, style } = this.layout;
    const tile = row * frame.side + column;
    const isSea = style.rim === 'sea';
    this.ground[tile] = isSea ? water : cliff;
    if (survey.owner[tile] < 0) return;
    const site = survey.sites[survey.owner[tile]];
    const kept = survey.keptRank[tile];
    const rank = kept < 0 ? this.siteRanks[survey.owner[tile]] : kept;
    const x = column + 0.5 - frame.half;
    const y = row + 0.5 - frame.half;
    const inset = frame.inset(x, y);
    const grain = turnedNoise(site.zone.grainAt, site.axes, x, y);
    const inland = this.inlandAt(tile, inset, grain);
    // The sea is on the lowest level, so it must leave room for a cliff beside reserved ground.
    const isSpared = inset >= RIM_TILES && (isSea ? kept >= 0 : survey.clearance[tile] <= 0);
    if (inland < 0 && !isSpared) {
      if (!isSea) this.ranks[tile] = rank;
      return;
    }

    const { depth } = this;
    depth.water = isSea ? Math.min(-inland * 1.5, 0) : -Infinity;
    depth.rock = -Infinity;
    depth.forest = -Infinity;
    const base = this.bases[survey.owner[tile]];
    const fromBorder = (survey.beyondNeighbour[tile] - survey.beyondOwner[tile]) / 2;
    if (survey.neighbour[tile] >= 0) this.addBorder(tile, fromBorder, grain);
    if (base) this.addBase(base, x, y, grain);
    else this.addLandscape(site.zone, Math.min(fromBorder, inland + 3), grain);
    if (rank > 0) depth.water = -Infinity;

    // Rock and trees stand back from reserved ground by a ragged verge.
    const isFree = survey.clearance[tile] > Math.max(0, base ? 0.7 + grain : 0.8 + 2 * grain);
    this.ranks[tile] = rank;
    if (isFree && depth.rock > 0) {
      this.ground[tile] = cliff;
      return;
    }
    this.ground[tile] = this.groundAt(tile, grain);
    this.trees[tile] = isFree && depth.forest > 0 && depth.water < -1 ? 1 : 0;
  }

  /** How far a tile is from the sea or the mountains. Towards the rim they hug the zones, and so form bays. */
  private inlandAt(tile: number, inset: number, grain: number): number {
    const { owner, beyondOwner } = this.survey;
    const kind = this.bases[owner[tile]]?.site.zone.kind;
    const forestRoom = kind === 'natural' || kind === 'contested' ? 2.5 : 0;
    const reach = Math.min(WILDERNESS_TILES, inset * 0.4 - 1.5 + forestRoom);
    const fringe = Math.max(0, (kind ? 1 : 3.5) * (1 + 1.6 * grain));
    return Math.min(reach - beyondOwner[tile], inset - RIM_TILES - fringe);
  }

  private groundAt(tile: number, grain: number): number {
    const { survey, depth } = this;
    const { soil, shore } = this.layout.style;
    if (depth.water > 1 && survey.clearance[tile] > Math.max(0, 0.3 + grain * 1.5)) return water;
    if (depth.water > 0) return shallows;
    if (survey.trail[tile] < 1.1 + grain * 0.8) return dirt;
    if (depth.water > -1.6) return shore;
    return depth.forest > -1 ? grass : soil;
  }

  private addBase({ site, forest }: Base, x: number, y: number, grain: number): void {
    const dx = x - site.x;
    const dy = y - site.y;
    const behind = dx * forest.x + dy * forest.y;
    const { depth } = this;
    const aside = Math.abs(dx * forest.y - dy * forest.x);
    depth.forest = Math.max(depth.forest, behind - 2 - aside * 0.15 + grain * 5);
    // No river or ridge takes the side of a base that has its mine and its forest.
    depth.water = Math.min(depth.water, 2 - behind);
    depth.rock = Math.min(depth.rock, 2 - behind);
  }

  private addLandscape(zone: Zone, fromEdge: number, grain: number): void {
    const { depth } = this;
    const { copses, soil } = this.layout.style;
    const { kind, radius } = zone;
    // Where many roads meet in the middle, there is an island, a glade or a crater.
    const isHollow = zone.sites.length > 2 && isMiddle(zone);
    const inside = (isHollow ? Math.min(fromEdge, 2 + radius * 0.5 - fromEdge) : fromEdge) + grain * 2.5;
    if (kind === 'field') depth.forest = Math.max(depth.forest, (grain - 0.75 + copses * 0.35) * 8);
    else if (kind === 'wood') depth.forest = Math.max(depth.forest, inside);
    else if (kind === 'crag') depth.rock = Math.max(depth.rock, inside - 0.5);
    else if (soil !== sand) depth.water = Math.max(depth.water, inside - 0.5);
    else {
      // An oasis is a small lake among palms.
      depth.water = Math.max(depth.water, fromEdge - 4.5 + grain * 2);
      depth.forest = Math.min(depth.water + 4, grain * 8 + 1);
    }
  }

  private addBorder(tile: number, fromBorder: number, grain: number): void {
    const { survey, depth, banks } = this;
    const own = survey.sites[survey.owner[tile]].zone;
    const other = survey.sites[survey.neighbour[tile]].zone;
    const isFlat = own.level === other.level;
    const isRiver = banks[survey.owner[tile]] !== banks[survey.neighbour[tile]];
    if (isRiver && own.level === 0 && (isFlat || !isBase(own))) {
      const width = isFlat ? 3.6 : 6;
      depth.water = Math.max(depth.water, width - fromBorder + grain);
    } else if (own.kind === 'lake' && other.kind === 'lake') {
      depth.water = Math.max(depth.water, 6 - fromBorder);
    } else if (isFlat) {
      const border = this.borders[Math.min(own.index, other.index)][Math.max(own.index, other.index)];
      if (border === 'ridge') depth.rock = Math.max(depth.rock, 1.9 - fromBorder + grain);
      if (border === 'trees') depth.forest = Math.max(depth.forest, 2.6 - fromBorder + grain * 1.5);
    }
  }

  /** The player whose sector a site is in. */
  private homelandOf(site: Site): number {
    const { frame, zones } = this.layout;
    const [first] = site.zone.sites;
    if (isMiddle(site.zone)) return -1;
    const angle = math.wrapAngle(bearing(MIDDLE, first) - bearing(MIDDLE, zones[1].sites[0]));
    const ahead = site.zone.kind === 'main' ? 0 : Math.round(angle / frame.sector);
    return (site.turn + ahead + frame.players) % frame.players;
  }
}
