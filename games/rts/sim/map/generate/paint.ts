import { math, type Random } from 'tickwork/sim';
import { type GameMap, Ground } from '../terrain.ts';
import { bearing, distance } from './frame.ts';
import type { Base, Layout } from './layout.ts';
import { noise } from './noise.ts';
import type { Border } from './styles.ts';
import type { Survey } from './survey.ts';
import { isBase, isMiddle, rankOf, type Site, type Zone } from './zones.ts';

export interface Tiles extends Pick<GameMap, 'side' | 'ground' | 'trees'> {
  readonly ranks: Uint8Array;
}

const MIDDLE = { x: 0, y: 0 };
/** Land further than this beyond every zone's disc is lost to the sea or the mountains. */
const WILDERNESS_TILES = 8;
const RIM_TILES = 1.5;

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
  private readonly bases: (Base | undefined)[];
  private readonly depth = { water: 0.5, rock: 0.5, forest: 0.5 };

  constructor(layout: Layout, survey: Survey, random: Random) {
    const { frame, zones, style, bases } = layout;
    this.layout = layout;
    this.survey = survey;
    this.ground = new Uint8Array(frame.side * frame.side);
    this.ranks = new Uint8Array(this.ground.length);
    this.trees = new Uint8Array(this.ground.length);
    this.borders = zones.map(() => zones.map(() => random.pick(style.borders)));
    this.bases = survey.sites.map((site) => bases.find((base) => base.site === site));
    const ringRadius = frame.half * random.range(0.3, 0.55);
    this.banks = survey.sites.map((site) => {
      if (style.river === 'ring') return distance(MIDDLE, site) < ringRadius ? 0 : 1;
      return style.river === 'between' ? this.homelandOf(site) : 0;
    });
  }

  paintTile(column: number, row: number): void {
    const { survey, depth } = this;
    const { frame, style } = this.layout;
    const tile = row * frame.side + column;
    if (survey.owner[tile] < 0) {
      this.ground[tile] = style.rim === 'sea' ? Ground.water : Ground.cliff;
      return;
    }
    const site = survey.sites[survey.owner[tile]];
    const x = column + 0.5 - frame.half;
    const y = row + 0.5 - frame.half;
    const axis = frame.axes[site.turn];
    const { noiseAt } = site.zone;
    const grain = noise(noiseAt.y + x * axis.x + y * axis.y, noiseAt.x + y * axis.x - x * axis.y);
    const clearance = survey.clearance[tile];
    const kept = survey.keptRank[tile];
    const inset = frame.inset(x, y);
    const wilderness = Math.max(
      survey.beyondOwner[tile] - Math.min(WILDERNESS_TILES, inset * 0.4 - 1.5),
      RIM_TILES + (isBase(site.zone) ? 1 : 3.5) * (1 + 1.6 * grain) - inset,
    );
    if (inset < RIM_TILES || (wilderness > 0 && clearance > 0 && (kept < 0 || style.rim !== 'sea'))) {
      this.ground[tile] = style.rim === 'sea' ? Ground.water : Ground.cliff;
      this.ranks[tile] = style.rim === 'sea' ? 0 : rankOf(site.zone);
      return;
    }
    const rank = kept < 0 ? rankOf(site.zone) : kept;
    depth.water = style.rim === 'sea' ? Math.min(wilderness * 1.5, 0) : -Infinity;
    depth.rock = -Infinity;
    depth.forest = -Infinity;
    const base = this.bases[survey.owner[tile]];
    const fromBorder = (survey.beyondNeighbour[tile] - survey.beyondOwner[tile]) / 2;
    if (base) this.addForestOf(base, x, y, grain);
    else this.addLandscape(site.zone, Math.min(fromBorder, -wilderness + 3), grain);
    if (survey.neighbour[tile] >= 0) this.addBorder(tile, fromBorder, grain);
    if (rank > 0) depth.water = -Infinity;

    const verge = clearance - (base ? 0.7 + grain : 0.8 + 2 * grain);
    const isRock = clearance > 0 && Math.min(depth.rock, verge) > 0;
    this.ranks[tile] = rank;
    this.ground[tile] = isRock ? Ground.cliff : this.groundAt(tile, grain);
    const isDry = !isRock && depth.water < -1;
    this.trees[tile] = isDry && clearance > 0 && Math.min(depth.forest, verge) > 0 ? 1 : 0;
  }

  private groundAt(tile: number, grain: number): number {
    const { survey, depth } = this;
    const { style } = this.layout;
    const clearance = survey.clearance[tile];
    if (depth.water > 1 && clearance > 0.8 + grain * 0.7) return Ground.water;
    if (depth.water > 0) return Ground.shallows;
    if (survey.trail[tile] < 1.1 + grain * 0.8) return Ground.dirt;
    if (depth.water > -1.6 || (depth.forest > -1 && style.soil === Ground.sand)) {
      return depth.water > -1.6 ? style.shore : Ground.grass;
    }
    return style.soil;
  }

  private addForestOf({ hall, forest }: Base, x: number, y: number, grain: number): void {
    const dx = x - hall.x;
    const dy = y - hall.y;
    const behind = dx * forest.x + dy * forest.y;
    this.depth.forest = behind - 2 - Math.abs(dx * forest.y - dy * forest.x) * 0.15 + grain * 5;
  }

  private addLandscape({ kind }: Zone, fromBorder: number, grain: number): void {
    const { depth } = this;
    const { style } = this.layout;
    if (kind === 'wood') depth.forest = fromBorder + grain * 3;
    else if (kind === 'crag') depth.rock = fromBorder - 0.5 + grain * 2;
    else if (kind === 'field') depth.forest = (grain - 0.75 + style.copses * 0.35) * 8;
    else if (style.soil === Ground.sand) {
      // An oasis is a small lake among palms.
      depth.water = fromBorder - 4.5 + grain * 2;
      depth.forest = Math.min(depth.water + 4, grain * 8 + 1);
    } else depth.water = Math.max(depth.water, fromBorder - 0.5 + grain * 2);
  }

  private addBorder(tile: number, fromBorder: number, grain: number): void {
    const { survey, depth, banks } = this;
    const own = survey.sites[survey.owner[tile]].zone;
    const other = survey.sites[survey.neighbour[tile]].zone;
    const isFlat = own.level === other.level;
    const isRiver = banks[survey.owner[tile]] !== banks[survey.neighbour[tile]];
    if (isRiver && own.level === 0 && (isFlat || !isBase(own))) {
      const width = isFlat ? 3.2 : 5.5;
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
