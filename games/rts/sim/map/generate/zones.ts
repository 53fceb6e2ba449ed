import { math, type Random } from 'tickwork/sim';
import { type Spot, TOP_LEVEL } from '../terrain.ts';
import { bearing, distance, type Frame, polar } from './frame.ts';
import { NOISE_PERIOD_TILES } from './noise.ts';
import type { Landscape, Style } from './styles.ts';

const MAIN_RADIUS = 18;
const EXPANSION_RADIUS = 13;
/** A base keeps its whole disc this far inside the rim. */
const BASE_INSET = 3;
/** Other zones may be cut by the rim, but a road through their centre may not. */
const LANDSCAPE_INSET = 10;
/** The least distance from a natural expansion to a rival's hall, or to its natural's. */
const RIVAL_TILES = 48;
const INLAND_TILES = 20;
const OVERLOOK_TILES = 6;
const CONTESTED_DRAWS = 30;
const LANDSCAPE_DRAWS = 160;

type BaseKind = 'main' | 'natural' | 'contested';

/**
 * A piece of land with one use and one level, of which each player has a copy. The discs of zones never
 * overlap, and the land between them goes to the nearest.
 */
export interface Zone {
  readonly index: number;
  kind: BaseKind | Landscape;
  readonly radius: number;
  level: number;
  /** Where it reads the noise that shapes its outline, and the noise for all that is in it. */
  readonly outlineAt: Spot;
  readonly grainAt: Spot;
  /** One for each turn. Those of the zone in the middle of the map all coincide. */
  readonly sites: Site[];
}

/** One copy of a zone. */
export interface Site extends Spot {
  readonly zone: Zone;
  readonly turn: number;
  /** The ways that it is turned: one, or all of them for the middle. */
  readonly axes: readonly Spot[];
  /** Numbers the map's distinct places. */
  readonly place: number;
}

export const isBase = ({ kind }: Zone): boolean =>
  kind === 'main' || kind === 'natural' || kind === 'contested';

/** Cliffs part land of two ranks. A main base outranks its own level, and so is walled all round. */
export const rankOf = ({ kind, level }: Zone): number => level * 2 + (kind === 'main' ? 1 : 0);
export const levelOf = (rank: number): number => rank >> 1;

export const isMiddle = ({ sites }: Zone): boolean => sites[0].axes.length > 1;

/** How far a spot is outside a site's disc. */
export const beyond = (site: Site, spot: Spot): number => distance(site, spot) - site.zone.radius;

/** Packs the map with zones: the main base first and its natural second. Null if something does not fit. */
export function packZones(frame: Frame, style: Style, random: Random): Zone[] | null {
  const packing = new Packing(frame, style, random);
  if (!packing.addHome()) return null;
  if (random.chance(0.85)) packing.addMiddle();
  if (!packing.addContested()) return null;
  if (random.chance(0.5)) packing.addContested();
  packing.addLandscapes();
  return packing.ensureLandmark() && packing.ensureHill() ? packing.zones : null;
}

class Packing {
  readonly zones: Zone[] = [];
  private readonly sites: Site[] = [];
  private readonly frame: Frame;
  private readonly style: Style;
  private readonly random: Random;

  constructor(frame: Frame, style: Style, random: Random) {
    this.frame = frame;
    this.style = style;
    this.random = random;
  }

  addHome(): boolean {
    const { frame, random } = this;
    // Starts keep near the diagonals, where a square has the most room.
    const angle = ((random.int(0, 3) + random.range(0.22, 0.78)) * math.TAU) / 4;
    const main = frame.atInset(angle, MAIN_RADIUS + BASE_INSET);
    const level = random.pick(this.style.levels) === 0 ? 1 : TOP_LEVEL;
    this.add('main', main, MAIN_RADIUS, level);
    const aside = random.range(0.4, 1.3) * random.pick([-1, 1]);
    const natural = polar(bearing(main, { x: 0, y: 0 }) + aside, MAIN_RADIUS + EXPANSION_RADIUS + 0.5, main);
    const toRival = Math.min(
      ...[main, natural].map((home) => distance(natural, frame.turned(home, 1))),
      distance(main, frame.turned(natural, 1)),
    );
    if (toRival < RIVAL_TILES || !this.fitsBase(natural)) return false;
    this.add('natural', natural, EXPANSION_RADIUS, level - 1);
    return true;
  }

  addMiddle(): void {
    const middle = { x: 0, y: 0 };
    const radius = this.frame.half * this.random.range(0.17, 0.28);
    if (this.fits(middle, radius)) this.addLandscape(middle, radius);
  }

  /** Of several spots, takes the one that is most evenly between two players. */
  addContested(): boolean {
    const { frame, random } = this;
    let best: Spot | undefined;
    let leastLead = Infinity;
    for (let draw = 0; draw < CONTESTED_DRAWS; draw++) {
      const inset = EXPANSION_RADIUS + BASE_INSET + Math.max(0.1, random.range(-0.2, 0.6) * frame.half);
      const spot = frame.atInset(random.range(0, math.TAU), inset);
      if (!this.fitsBase(spot)) continue;
      const [nearest, next] = this.zones[0].sites.map((main) => distance(main, spot)).sort((a, b) => a - b);
      if (next - nearest >= leastLead) continue;
      best = spot;
      leastLead = next - nearest;
    }
    if (best)
      this.add('contested', best, EXPANSION_RADIUS, Math.min(this.drawLevel(best, EXPANSION_RADIUS), 1));
    return best !== undefined;
  }

  /** Leans ever smaller discs against those that are there. */
  addLandscapes(): void {
    const { frame, random } = this;
    for (let draw = 0; draw < LANDSCAPE_DRAWS; draw++) {
      const radius = math.lerp(15, 6, draw / LANDSCAPE_DRAWS);
      const [other] = random.pick(this.zones).sites;
      const spot = polar(random.range(0, math.TAU), other.zone.radius + radius + 0.5, other);
      const isInside = frame.inset(spot.x, spot.y) >= LANDSCAPE_INSET;
      if (isInside && this.fitsWithCopies(spot, radius)) this.addLandscape(spot, radius);
    }
  }

  ensureLandmark(): boolean {
    const { frame, style } = this;
    const isInland = ({ x, y }: Spot) => frame.inset(x, y) >= INLAND_TILES;
    const inland = this.zones.filter((zone) => !isBase(zone) && isInland(zone.sites[0]));
    if (inland.length === 0) return false;
    const zone =
      inland.find(({ kind }) => kind === style.landmark) ??
      this.random.pick(inland.length > 1 ? inland.filter((zone) => !isMiddle(zone)) : inland);
    zone.kind = style.landmark;
    if (zone.kind === 'lake') zone.level = 0;
    return true;
  }

  ensureHill(): boolean {
    const options = this.zones.filter(
      ({ kind, sites, radius }) =>
        (kind === 'field' || kind === 'contested') && this.levelLimit(sites[0], radius) > 0,
    );
    if (options.length === 0) return false;
    if (options.every((zone) => zone.level === 0)) this.random.pick(options).level = 1;
    return true;
  }

  private addLandscape(spot: Spot, radius: number): void {
    const kind = this.random.pick(this.style.landscapes);
    this.add(kind, spot, radius, kind === 'lake' ? 0 : this.drawLevel(spot, radius));
  }

  private drawLevel(spot: Spot, radius: number): number {
    return Math.min(this.random.pick(this.style.levels), this.levelLimit(spot, radius));
  }

  /** A main base stands above all that is close to it. */
  private levelLimit(spot: Spot, radius: number): number {
    const [main] = this.zones;
    const isNear = main.sites.some((site) => beyond(site, spot) - radius < OVERLOOK_TILES);
    return isNear ? main.level - 1 : TOP_LEVEL;
  }

  private fitsBase(spot: Spot): boolean {
    const isInside = this.frame.inset(spot.x, spot.y) >= EXPANSION_RADIUS + BASE_INSET;
    return isInside && this.fitsWithCopies(spot, EXPANSION_RADIUS);
  }

  private fitsWithCopies(spot: Spot, radius: number): boolean {
    return distance(spot, this.frame.turned(spot, 1)) >= 2 * radius && this.fits(spot, radius);
  }

  private fits(spot: Spot, radius: number): boolean {
    for (const site of this.sites) if (beyond(site, spot) < radius) return false;
    return true;
  }

  private add(kind: Zone['kind'], spot: Spot, radius: number, level: number): void {
    const { frame, random, zones } = this;
    const anywhere = () => ({
      x: random.range(0, NOISE_PERIOD_TILES),
      y: random.range(0, NOISE_PERIOD_TILES),
    });
    const zone: Zone = {
      index: zones.length,
      kind,
      radius,
      level,
      outlineAt: anywhere(),
      grainAt: anywhere(),
      sites: [],
    };
    const isShared = spot.x === 0 && spot.y === 0;
    for (let turn = 0; turn < frame.players; turn++) {
      const { x, y } = frame.turned(spot, turn);
      const place = zone.index * frame.players + (isShared ? 0 : turn);
      zone.sites.push({ x, y, zone, turn, place, axes: isShared ? frame.axes : [frame.axes[turn]] });
    }
    zones.push(zone);
    this.sites.push(...zone.sites);
  }
}
