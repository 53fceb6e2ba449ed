import { clamp } from '../../sim/math.ts';
import { Lattice, SIDES } from '../level/lattice.ts';
import { boundsOf } from '../level/level.ts';
import type { Place } from '../level/standing.ts';
import type { Athlete, Link, Spot, Terrain } from './spots.ts';
import { Trials } from './trials.ts';

const CELLS = { wanted: 4096, minMetres: 0.5, maxMetres: 2, stepMetres: 0.25 } as const;
const MAX_SPOTS = 6000;
/** How far beyond its spawns a level is explored. */
const MARGIN_METRES = 20;
const MAX_LEAP_METRES = 2;

interface Draft extends Spot {
  index: number;
  links: Link[];
  isOpen: boolean;
  readonly column: number;
  readonly row: number;
  /** The spot that a walk to each of `SIDES` reaches. */
  readonly sides: (Draft | undefined)[];
}

/** Spreads from a level's spawns, cell by cell, and links each spot to those that the athlete gets to from it. */
export class Explorer {
  readonly lattice: Lattice<Draft>;
  private readonly terrain: Terrain;
  private readonly trials: Trials;
  private readonly spots: Draft[] = [];

  constructor(terrain: Terrain, athlete: Athlete) {
    this.terrain = terrain;
    this.trials = new Trials(terrain, athlete);
    this.lattice = latticeOver(terrain, athlete);
  }

  explore(): readonly Spot[] {
    // The ends of ladders come first, so that they become their cells' spots.
    for (const ladder of this.terrain.ladders) {
      const [foot, top] = this.trials.climb(ladder)?.map((end) => this.settle(end)) ?? [];
      if (!foot || !top) continue;
      foot.links.push({ to: top, kind: 'ladder' });
      top.links.push({ to: foot, kind: 'ladder' });
    }
    const starts = this.terrain.spawns.flatMap((spawn) => this.settle(spawn) ?? []);
    for (const spot of this.spots) {
      for (let side = 0; side < SIDES.length; side++) {
        spot.sides[side] ??= this.walk(spot, side);
        if (!spot.sides[side]) this.leap(spot, side);
      }
    }
    for (const spot of this.spots) this.cutCorners(spot);
    return this.keepRoundTrips(starts);
  }

  private walk(from: Draft, side: number): Draft | undefined {
    const { lattice, trials } = this;
    const column = from.column + SIDES[side][0];
    const row = from.row + SIDES[side][1];
    const [x, z] = lattice.middleOf(column, row);
    const level = lattice.find(column, row, from.y);
    const isLevel = trials.canGlide(from, level?.x ?? x, level?.z ?? z);
    const place = level ?? (isLevel ? { x, y: from.y, z } : this.enter(from, column, row));
    const to = place && (isLevel || trials.canWalk(from, place)) ? this.settle(place) : undefined;
    if (!to) return undefined;
    addWalk(from, to);
    if (isLevel) {
      addWalk(to, from);
      to.sides[(side + 2) % SIDES.length] = from;
    }
    return to;
  }

  /** A walk that slides along something still counts if it ends in the cell. That is how narrow doors are found. */
  private enter(from: Draft, column: number, row: number): Place | undefined {
    const { lattice, trials } = this;
    const [x, z] = lattice.middleOf(column, row);
    const there = trials.isWalledOff(from, x, z) ? undefined : trials.walk(from, x, z);
    if (!there || lattice.columnOf(there.x) !== column || lattice.rowOf(there.z) !== row) return undefined;
    return lattice.find(column, row, there.y) ?? there;
  }

  /** Links to the nearest floor on that side that a drop or a jump reaches. */
  private leap(from: Draft, side: number): void {
    const { lattice, trials } = this;
    for (let cells = 1; cells * lattice.cellMetres <= MAX_LEAP_METRES; cells++) {
      const column = from.column + cells * SIDES[side][0];
      const row = from.row + cells * SIDES[side][1];
      const [x, z] = lattice.middleOf(column, row);
      if (!lattice.has(column, row) || !trials.isClearAbove(from, x, z)) return;
      const landing = trials.landing(from, x, z);
      if (!landing) continue;
      const kind = trials.leap(from, lattice.find(column, row, landing.y) ?? landing);
      if (!kind) continue;
      const to = this.settle(landing);
      if (to) from.links.push({ to, kind });
      return;
    }
  }

  /** Adds the diagonals of squares whose sides can all be walked. */
  private cutCorners(from: Draft): void {
    let corners = 0;
    for (let side = 0; side < SIDES.length; side++) {
      const nextSide = (side + 1) % SIDES.length;
      const to = from.sides[side]?.sides[nextSide];
      if (!to || to !== from.sides[nextSide]?.sides[side]) continue;
      if (!isLinked(from, to)) {
        if (this.trials.canGlide(from, to.x, to.z)) addWalk(to, from);
        else if (!this.trials.canWalk(from, to)) continue;
        addWalk(from, to);
      }
      corners++;
    }
    from.isOpen = corners === SIDES.length;
  }

  /** The spot of this place's cell and floor. If there is none yet, the place becomes it, while there is room. */
  private settle({ x, y, z }: Place): Draft | undefined {
    const { lattice, spots } = this;
    const column = lattice.columnOf(x);
    const row = lattice.rowOf(z);
    const known = lattice.find(column, row, y);
    if (known || !lattice.has(column, row) || spots.length === MAX_SPOTS) return known;
    const sides = [undefined, undefined, undefined, undefined];
    const spot = { x, y, z, index: spots.length, links: [], isOpen: false, column, row, sides };
    spots.push(spot);
    lattice.add(column, row, spot);
    return spot;
  }

  /** Leaves out what no spawn leads to, and pits from which there is no way back to one. */
  private keepRoundTrips(starts: readonly Spot[]): Spot[] {
    const reached = new Set(starts);
    const sources = this.spots.map((): Spot[] => []);
    for (const spot of reached) {
      for (const { to } of spot.links) {
        reached.add(to);
        sources[to.index].push(spot);
      }
    }
    const kept = new Set(starts);
    for (const spot of kept) for (const source of sources[spot.index]) kept.add(source);
    const spots = this.spots.filter((spot) => kept.has(spot));
    spots.forEach((spot, index) => {
      spot.index = index;
      spot.links = spot.links.filter(({ to }) => kept.has(to));
    });
    this.lattice.keepOnly((spot) => kept.has(spot));
    return spots;
  }
}

const isLinked = (from: Spot, to: Spot): boolean =>
  from.links.some((link) => link.to === to && link.kind === 'walk');

function addWalk(from: Draft, to: Draft): void {
  if (!isLinked(from, to)) from.links.push({ to, kind: 'walk' });
}

function latticeOver({ mesh, spawns }: Terrain, { height }: Athlete): Lattice<Draft> {
  const around = boundsOf(spawns.flatMap(({ x, y, z }) => [x, y, z]));
  const [minX, , minZ] = around.min.map((low, axis) =>
    Math.floor(Math.max(low - MARGIN_METRES, mesh.min[axis])),
  );
  const [maxX, , maxZ] = around.max.map((high, axis) => Math.min(high + MARGIN_METRES, mesh.max[axis]));
  const steps = Math.ceil(Math.sqrt(((maxX - minX) * (maxZ - minZ)) / CELLS.wanted) / CELLS.stepMetres);
  const cellMetres = clamp(steps * CELLS.stepMetres, CELLS.minMetres, CELLS.maxMetres);
  return new Lattice({ min: [minX, 0, minZ], max: [maxX, 0, maxZ] }, cellMetres, 0.4 * height);
}
