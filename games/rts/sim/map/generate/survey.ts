import { math } from 'tickwork/sim';
import type { Spot } from '../terrain.ts';
import { distance, type Frame } from './frame.ts';
import type { Layout } from './layout.ts';
import { noise } from './noise.ts';
import type { Road } from './roads.ts';
import { rankOf, type Site } from './zones.ts';

/** A hall's yard lets a unit 3 tiles wide walk all round it. */
const YARD_RADIUS = 7.3;
const MINE_YARD_RADIUS = 3.2;
/** This near to reserved ground, tiles take its rank, so that no cliff can fall on it. */
const LEVELLED_TILES = 2.2;
/** Borders wander freely this far from reserved ground, and less the nearer they are. */
const CALM_TILES = 6;
const WANDER_TILES = 8;
/** How far beyond its disc a zone can own land. */
const ZONE_REACH_TILES = 12;
const UNSET = -1;

/** What the layout means for each tile. Distances are in tiles, to the tile's centre. */
export class Survey {
  readonly sites: readonly Site[];
  /** The distance to reserved ground: roads and yards. It is negative on them. */
  readonly clearance: Float32Array;
  /** The rank of the nearest reserved ground, where it must be kept. */
  readonly keptRank: Int8Array;
  /** 1 where a road that changes level passes, and beside it. */
  readonly slope: Uint8Array;
  /** The distance to the nearest dirt trail. */
  readonly trail: Float32Array;
  /** The nearest site and the next nearest, as indices of `sites` or -1, and how far beyond each it is. */
  readonly owner: Int16Array;
  readonly neighbour: Int16Array;
  readonly beyondOwner: Float32Array;
  readonly beyondNeighbour: Float32Array;
  private readonly frame: Frame;

  constructor({ frame, zones, roads, bases }: Layout) {
    const tiles = frame.side * frame.side;
    this.frame = frame;
    this.sites = zones.flatMap((zone) => zone.sites);
    this.clearance = new Float32Array(tiles).fill(CALM_TILES);
    this.keptRank = new Int8Array(tiles).fill(UNSET);
    this.slope = new Uint8Array(tiles);
    this.trail = new Float32Array(tiles).fill(CALM_TILES);
    this.owner = new Int16Array(tiles).fill(UNSET);
    this.neighbour = new Int16Array(tiles).fill(UNSET);
    this.beyondOwner = new Float32Array(tiles).fill(ZONE_REACH_TILES);
    this.beyondNeighbour = new Float32Array(tiles).fill(ZONE_REACH_TILES);
    for (const road of roads) this.reserveRoad(road);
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

  private reserveRoad({ from, to, gate, halfWidth, hasTrail, design }: Road): void {
    const { side, half } = this.frame;
    const length = distance(from, to);
    const gateAlong = distance(from, gate);
    const forwardX = (to.x - from.x) / length;
    const forwardY = (to.y - from.y) / length;
    const fromRank = rankOf(from.zone);
    const toRank = rankOf(to.zone);
    const { left, top, right, bottom } = this.boxAround(from, to, halfWidth + CALM_TILES);
    for (let row = top; row < bottom; row++) {
      for (let column = left; column < right; column++) {
        const dx = column + 0.5 - half - from.x;
        const dy = row + 0.5 - half - from.y;
        const across = dy * forwardX - dx * forwardY;
        if (Math.abs(across) >= halfWidth + CALM_TILES) continue;
        const tile = row * side + column;
        const along = dx * forwardX + dy * forwardY;
        const pastEnd = along - math.clamp(along, 0, length);
        const clearance = Math.sqrt(across * across + pastEnd * pastEnd) - halfWidth;
        this.reserve(tile, clearance, along < gateAlong ? fromRank : toRank);
        if (clearance > LEVELLED_TILES) continue;
        if (fromRank !== toRank && Math.abs(along - gateAlong) < 5) this.slope[tile] = 1;
        if (!hasTrail) continue;
        // A trail winds inside its road, and meets the others at the ends.
        const freedom = math.clamp(Math.min(along, length - along) / 5, 0, 1);
        const winding = noise(along * 0.7, design * 9 + from.zone.noiseAt.y) * halfWidth * 1.3 * freedom;
        this.trail[tile] = Math.min(this.trail[tile], Math.abs(across - winding) + Math.abs(pastEnd));
      }
    }
  }

  /** Each copy of a zone reads the same noise, turned with it, and so has the same outline. */
  private claim(index: number): void {
    const { sites, owner, neighbour, beyondOwner, beyondNeighbour, clearance } = this;
    const { side, half, axes } = this.frame;
    const site = sites[index];
    const { radius, noiseAt, kind } = site.zone;
    const axis = axes[site.turn];
    const reach = radius + ZONE_REACH_TILES;
    const { left, top, right, bottom } = this.boxAround(site, site, reach + WANDER_TILES / 2);
    for (let row = top; row < bottom; row++) {
      for (let column = left; column < right; column++) {
        const tile = row * side + column;
        const dx = column + 0.5 - half - site.x;
        const dy = row + 0.5 - half - site.y;
        const plain = Math.sqrt(dx * dx + dy * dy) - radius;
        if (plain - WANDER_TILES / 2 >= beyondNeighbour[tile]) continue;
        const wander = noise(noiseAt.x + dx * axis.x + dy * axis.y, noiseAt.y + dy * axis.x - dx * axis.y);
        // A main base bulges more than it gives way, and so keeps its room.
        const lean = Math.max(kind === 'main' ? wander * 0.6 - 0.2 : wander, -0.5);
        const beyond = plain + (lean * WANDER_TILES * Math.max(clearance[tile], 0.5)) / CALM_TILES;
        const isSamePlace = owner[tile] !== UNSET && sites[owner[tile]].place === site.place;
        if (beyond < beyondOwner[tile]) {
          if (!isSamePlace) {
            neighbour[tile] = owner[tile];
            beyondNeighbour[tile] = beyondOwner[tile];
          }
          owner[tile] = index;
          beyondOwner[tile] = beyond;
        } else if (beyond < beyondNeighbour[tile] && !isSamePlace) {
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
