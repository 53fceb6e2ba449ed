import { math } from 'tickwork/sim';
import type { Spot } from '../terrain.ts';
import { distance, type Frame } from './frame.ts';
import type { Layout } from './layout.ts';
import { noise, turnedNoise } from './noise.ts';
import type { Road } from './roads.ts';
import { isBase, isMiddle, rankOf, type Site } from './zones.ts';

/** A hall's yard lets a unit 3 tiles wide walk all round it. */
const YARD_RADIUS = 7.3;
const MINE_YARD_RADIUS = 3.2;
/** This near to reserved ground, tiles take its rank, so that no cliff can fall on it. */
const LEVELLED_TILES = 2.2;
/** Borders wander freely this far from reserved ground, and less the nearer they are. */
const CALM_TILES = 6;
const WANDER_TILES = 8;
const MAX_BULGE_TILES = 4;
/** How far beyond its disc a zone can own land. */
const ZONE_REACH_TILES = 12;
const RAMP_TILES = 3.6;
const UNSET = -1;

/** How far a point is to the side of a stretch of road that swings out, and is straight at both ends. */
function acrossBend(aside: number, along: number, length: number, swing: number): number {
  if (swing === 0 || along <= 0 || along >= length) return aside;
  const fraction = along / length;
  const arch = 4 * fraction * (1 - fraction);
  const gradient = (swing * 8 * arch * (1 - 2 * fraction)) / length;
  return (aside - swing * arch * arch) / Math.sqrt(1 + gradient * gradient);
}

/** What the layout means for each tile. Distances are in tiles, to the tile's centre. */
export class Survey {
  readonly sites: readonly Site[];
  /** The distance to reserved ground: roads and yards. It is negative on them. */
  readonly clearance: Float32Array;
  /** The rank of the nearest reserved ground, where it must be kept. */
  readonly keptRank: Int8Array;
  /** The distance to the nearest ramp, for those that are beside one. It is negative on them. */
  readonly toRamp: Float32Array;
  /** The distance to the nearest dirt trail. */
  readonly trail: Float32Array;
  /** The nearest site and the next nearest, as indices of `sites` or -1, and how far beyond each it is. */
  readonly owner: Int16Array;
  readonly neighbour: Int16Array;
  readonly beyondOwner: Float32Array;
  readonly beyondNeighbour: Float32Array;
  private readonly frame: Frame;

  constructor({ frame, zones, roads, trails, bases }: Layout) {
    const tiles = frame.side * frame.side;
    this.frame = frame;
    this.sites = zones
      .flatMap((zone) => zone.sites)
      .filter(({ zone, turn }) => turn === 0 || !isMiddle(zone));
    this.clearance = new Float32Array(tiles).fill(CALM_TILES);
    this.keptRank = new Int8Array(tiles).fill(UNSET);
    this.toRamp = new Float32Array(tiles).fill(Infinity);
    this.trail = new Float32Array(tiles).fill(CALM_TILES);
    this.owner = new Int16Array(tiles).fill(UNSET);
    this.neighbour = new Int16Array(tiles).fill(UNSET);
    this.beyondOwner = new Float32Array(tiles).fill(ZONE_REACH_TILES);
    this.beyondNeighbour = new Float32Array(tiles).fill(ZONE_REACH_TILES);
    for (const road of roads) this.reserveRoad(road, trails.includes(road));
    for (const { site, hall, mine } of bases) {
      this.reserveYard(hall, YARD_RADIUS, rankOf(site.zone));
      this.reserveYard(mine, MINE_YARD_RADIUS, rankOf(site.zone));
    }
    for (let index = 0; index < this.sites.length; index++) this.claim(index);
  }

  private reserve(tile: number, clearance: number, rank: number): void {
    if (clearance >= this.clearance[tile]) return;
    this.clearance[tile] = clearance;
    if (clearance <= LEVELLED_TILES) this.keptRank[tile] = rank;
  }

  private reserveYard(centre: Spot, radius: number, rank: number): void {
    const { side, half } = this.frame;
    const { left, top, right, bottom } = this.boxAround(centre, centre, radius + CALM_TILES);
    for (let row = top; row < bottom; row++) {
      for (let column = left; column < right; column++) {
        const dx = column + 0.5 - half - centre.x;
        const dy = row + 0.5 - half - centre.y;
        this.reserve(row * side + column, Math.sqrt(dx * dx + dy * dy) - radius, rank);
      }
    }
  }

  private reserveRoad({ from, to, gate, halfWidth, bend, design }: Road, hasTrail: boolean): void {
    const { side, half } = this.frame;
    const length = distance(from, to);
    const gateAlong = distance(from, gate);
    const forwardX = (to.x - from.x) / length;
    const forwardY = (to.y - from.y) / length;
    const fromRank = rankOf(from.zone);
    const toRank = rankOf(to.zone);
    // A road runs straight on a ramp, and in a base, to keep clear of its mine.
    const fromLength = gateAlong - RAMP_TILES;
    const toLength = length - gateAlong - RAMP_TILES;
    const fromSwing = isBase(from.zone) ? 0 : bend * fromLength;
    const toSwing = isBase(to.zone) ? 0 : -bend * toLength;
    const reach = halfWidth + CALM_TILES + Math.max(Math.abs(fromSwing), Math.abs(toSwing));
    const { left, top, right, bottom } = this.boxAround(from, to, reach);
    for (let row = top; row < bottom; row++) {
      for (let column = left; column < right; column++) {
        const dx = column + 0.5 - half - from.x;
        const dy = row + 0.5 - half - from.y;
        const aside = dy * forwardX - dx * forwardY;
        if (Math.abs(aside) >= reach) continue;
        const tile = row * side + column;
        const along = dx * forwardX + dy * forwardY;
        const pastEnd = along < 0 ? along : Math.max(along - length, 0);
        const across =
          along < gateAlong
            ? acrossBend(aside, along, fromLength, fromSwing)
            : acrossBend(aside, length - along, toLength, toSwing);
        const clearance = Math.sqrt(across * across + pastEnd * pastEnd) - halfWidth;
        this.reserve(tile, clearance, along < gateAlong ? fromRank : toRank);
        if (clearance > LEVELLED_TILES) continue;
        const downhill = (along - gateAlong) * Math.sign(fromRank - toRank);
        if (downhill > 0 && downhill <= RAMP_TILES)
          this.toRamp[tile] = Math.min(this.toRamp[tile], clearance);
        if (!hasTrail) continue;
        // A trail winds inside its road, and meets the others at the ends.
        const freedom = Math.max(Math.min(along, length - along, 5), 0) / 5;
        const winding = noise(along * 0.7, design * 9 + from.zone.outlineAt.y) * halfWidth * 1.3 * freedom;
        this.trail[tile] = Math.min(this.trail[tile], Math.abs(across - winding) + Math.abs(pastEnd));
      }
    }
  }

  private claim(index: number): void {
    const { owner, neighbour, beyondOwner, beyondNeighbour, clearance } = this;
    const { side, half } = this.frame;
    const site = this.sites[index];
    const { radius, outlineAt, kind } = site.zone;
    const { left, top, right, bottom } = this.boxAround(
      site,
      site,
      radius + ZONE_REACH_TILES + MAX_BULGE_TILES,
    );
    for (let row = top; row < bottom; row++) {
      for (let column = left; column < right; column++) {
        const tile = row * side + column;
        const dx = column + 0.5 - half - site.x;
        const dy = row + 0.5 - half - site.y;
        const beyondDisc = Math.sqrt(dx * dx + dy * dy) - radius;
        const freedom = Math.max(clearance[tile], 0) / CALM_TILES;
        if (beyondDisc - MAX_BULGE_TILES * freedom >= beyondNeighbour[tile]) continue;
        const wander = freedom > 0 ? turnedNoise(outlineAt, site.axes, dx, dy) * WANDER_TILES : 0;
        // A main base bulges more than it gives way, and so keeps its room.
        const bulge = Math.min(kind === 'main' ? wander * 0.6 + 1.6 : wander, MAX_BULGE_TILES);
        const beyond = beyondDisc - bulge * freedom;
        if (beyond < beyondOwner[tile]) {
          neighbour[tile] = owner[tile];
          beyondNeighbour[tile] = beyondOwner[tile];
          owner[tile] = index;
          beyondOwner[tile] = beyond;
        } else if (beyond < beyondNeighbour[tile]) {
          neighbour[tile] = index;
          beyondNeighbour[tile] = beyond;
        }
      }
    }
  }

  private boxAround(from: Spot, to: Spot, margin: number) {
    const { side, half } = this.frame;
    const lineAt = (position: number) => math.clamp(Math.round(position + half), 0, side) | 0;
    return {
      left: lineAt(Math.min(from.x, to.x) - margin),
      top: lineAt(Math.min(from.y, to.y) - margin),
      right: lineAt(Math.max(from.x, to.x) + margin),
      bottom: lineAt(Math.max(from.y, to.y) + margin),
    };
  }
}
