import { math, type Random } from 'tickwork/sim';
import { type Spot, TOP_LEVEL } from '../terrain.ts';
import { bearing, distance, type Frame, polar } from './frame.ts';
import { NOISE_PERIOD_TILES } from './noise.ts';
import type { Landscape, Style } from './styles.ts';

const MAIN_RADIUS = 18;
const EXPANSION_RADIUS = 13;
/** A base keeps its whole disc this far inside the rim. */
const BASE_INSET = 2;
/** Other zones may be cut by the rim, but a road through their centre may not. */
const LANDSCAPE_INSET = 10;
const OVERLOOK_TILES = 10;
const CONTESTED_COUNT = 2;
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
  readonly level: number;
  /** Where it reads the noise that shapes its outline. */
  readonly noiseAt: Spot;
  /** One for each turn. Those of the zone in the middle of the map all coincide. */
  readonly sites: Site[];
}

/** One copy of a zone. */
export interface Site extends Spot {
  readonly zone: Zone;
  readonly turn: number;
  /** Numbers the map's distinct places. */
  readonly place: number;
}

export const isBase = ({ kind }: Zone): boolean =>
  kind === 'main' || kind === 'natural' || kind === 'contested';

/** Cliffs part land of two ranks. A main base outranks its own level, and so is walled all round. */
export const rankOf = ({ kind, level }: Zone): number => level * 2 + (kind === 'main' ? 1 : 0);
export const levelOf = (rank: number): number => rank >> 1;

export const isMiddle = ({ sites }: Zone): boolean => sites[0].place === sites[1].place;

/** How far a spot is outside a site's disc. */
export const beyond = (site: Site, spot: Spot): number => distance(site, spot) - site.zone.radius;

/** Packs the map with zones: the main base first and its natural second. Null if the bases do not fit. */
export function packZones(frame: Frame, style: Style, random: Random): Zone[] | null {
  const packing = new Packing(frame, style, random);
  if (!packing.addHome()) return null;
  if (random.chance(0.85)) packing.addMiddle();
  for (let count = 0; count < CONTESTED_COUNT; count++) packing.addContested();
  const contested = packing.zones.filter((zone) => zone.kind === 'contested').length;
  if (contested * frame.players < 4) return null;
  packing.addLandscapes();
  return packing.zones;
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
    if (!this.fitsBase(natural)) return false;
    this.add('natural', natural, EXPANSION_RADIUS, level - 1);
    return true;
  }

  addMiddle(): void {
    const middle = { x: 0, y: 0 };
    const radius = this.frame.half * this.random.range(0.17, 0.28);
    if (this.fits(middle, radius)) this.addLandscape(middle, radius);
  }

  /** Of several spots, takes the one that is most evenly between two players. */
  addContested(): void {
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

  private addLandscape(spot: Spot, radius: number): void {
    const kind = this.random.pick(this.style.landscapes);
    this.add(kind, spot, radius, kind === 'lake' ? 0 : this.drawLevel(spot, radius));
  }

  /** Nothing looks down on a main base from close by. */
  private drawLevel(spot: Spot, radius: number): number {
    const [main] = this.zones;
    const isNear = main.sites.some((site) => beyond(site, spot) - radius < OVERLOOK_TILES);
    return Math.min(this.random.pick(this.style.levels), isNear ? main.level - 1 : TOP_LEVEL);
  }

  private fitsBase(spot: Spot): boolean {
    const isInside = this.frame.inset(spot.x, spot.y) >= EXPANSION_RADIUS + BASE_INSET;
    return isInside && this.fitsWithCopies(spot, EXPANSION_RADIUS);
  }

  private fitsWithCopies(spot: Spot, radius: number): boolean {
    return distance(spot, this.frame.turned(spot, 1)) >= 2 * radius && this.fits(spot, radius);
  }

  private fits(spot: Spot, radius: number): boolean {
    return this.sites.every((site) => beyond(site, spot) >= radius);
  }

  private add(kind: Zone['kind'], spot: Spot, radius: number, level: number): void {
    const { frame, random, zones } = this;
    const noiseAt = { x: random.range(0, NOISE_PERIOD_TILES), y: random.range(0, NOISE_PERIOD_TILES) };
    const zone: Zone = { index: zones.length, kind, radius, level, noiseAt, sites: [] };
    const isShared = spot.x === 0 && spot.y === 0;
    for (let turn = 0; turn < frame.players; turn++) {
      const { x, y } = frame.turned(spot, turn);
      zone.sites.push({ x, y, zone, turn, place: zone.index * frame.players + (isShared ? 0 : turn) });
    }
    zones.push(zone);
    this.sites.push(...zone.sites);
  }
}
