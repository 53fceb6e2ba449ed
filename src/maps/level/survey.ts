import type { TriangleMesh } from '../../collide/index.ts';
import { writeNormal } from '../../collide/space/triangles.ts';
import { hypot } from '../../sim/math.ts';
import { Lattice, SIDES } from './lattice.ts';
import { distance, newHit, PERSON, type Place, standBelow, walkTowards } from './standing.ts';

const MIN_CELL_METRES = 0.5;
const MAX_CELLS = 20_000;
/** Surfaces that are looked at under one cell, from the top down. */
const MAX_STOREYS = 32;
/** Two walkers who end this near the same point cannot have a wall between them. */
const ARRIVAL_METRES = 0.3;

/** A place to stand, near the middle of its cell. */
interface Spot extends Place {
  readonly column: number;
  readonly row: number;
  readonly area: Spot[];
  /** Whether it seems to be inside a solid thing. */
  readonly isBuried: boolean;
}

/** The places, a grid's cell apart, of the largest area that a person can walk about in and back. */
export function largestArea(mesh: TriangleMesh): readonly Place[] {
  return new Survey(mesh).largestArea();
}

/** Finds areas by walking: from every floor under a grid, cell to cell, as far as the real mover goes. */
class Survey {
  private readonly mesh: TriangleMesh;
  private readonly lattice: Lattice<Spot>;
  private readonly hit = newHit();
  private readonly normal = new Float64Array(3);

  constructor(mesh: TriangleMesh) {
    const width = mesh.max[0] - mesh.min[0];
    const depth = mesh.max[2] - mesh.min[2];
    this.mesh = mesh;
    const cellMetres = Math.max(MIN_CELL_METRES, Math.sqrt((width * depth) / MAX_CELLS));
    this.lattice = new Lattice(mesh, cellMetres, PERSON.height / 2);
  }

  largestArea(): Spot[] {
    const areas: Spot[][] = [];
    for (let row = 0; row < this.lattice.rows; row++) {
      for (let column = 0; column < this.lattice.columns; column++) {
        for (const place of this.floorsAt(column, row)) {
          if (!this.lattice.find(column, row, place.y)) areas.push(this.explore(column, row, place));
        }
      }
    }
    const worths = areas.map((area) => area.reduce((sum, spot) => sum + this.worthOf(spot), 0));
    return areas[worths.indexOf(worths.reduce((a, b) => Math.max(a, b), 0))] ?? [];
  }

  /** A roof is as large as the rooms under it, and the inside of a slab as large as its top. Neither is meant. */
  private worthOf({ column, row, y, area, isBuried }: Spot): number {
    const isRoof = this.lattice.at(column, row).some((it) => it.y < y && it.area !== area && !it.isBuried);
    return isBuried || isRoof ? 0.1 : 1;
  }

  private *floorsAt(column: number, row: number): Generator<Place> {
    const { mesh } = this;
    const [x, z] = this.lattice.middleOf(column, row);
    let y = mesh.max[1] + 1;
    for (let storey = 0; storey < MAX_STOREYS && y > mesh.min[1]; storey++) {
      const maxDrop = y - mesh.min[1] + 1;
      const place = standBelow(mesh, { x, y, z }, maxDrop);
      if (place) yield place;
      y = mesh.floorBelow(x, y, z, maxDrop) - 0.01;
    }
  }

  private explore(column: number, row: number, start: Place): Spot[] {
    const area: Spot[] = [];
    this.add(area, column, row, start);
    for (const spot of area) {
      for (const [right, down] of SIDES) this.tryStep(spot, spot.column + right, spot.row + down);
    }
    return area;
  }

  private tryStep(from: Spot, column: number, row: number): void {
    if (!this.lattice.has(column, row)) return;
    if (this.lattice.find(column, row, from.y)) return;
    const [x, z] = this.lattice.middleOf(column, row);
    const there = walkTowards(this.mesh, from, x, z);
    if (!there || hypot(there.x - x, there.z - z) > ARRIVAL_METRES || this.lattice.find(column, row, there.y))
      return;
    const back = walkTowards(this.mesh, there, from.x, from.z);
    if (back && distance(back, from) <= ARRIVAL_METRES) this.add(from.area, column, row, there);
  }

  private add(area: Spot[], column: number, row: number, place: Place): void {
    const isBuried =
      this.seesBack(place, 0, -1) || (this.seesBack(place, 0, 1) && this.seesBack(place, 1, 0));
    const spot = { ...place, column, row, area, isBuried };
    area.push(spot);
    this.lattice.add(column, row, spot);
  }

  /** Whether a look from waist height meets the back of a triangle. */
  private seesBack({ x, y, z }: Place, dx: number, dy: number): boolean {
    const { mesh, hit, normal } = this;
    if (mesh.raycast(x, y + PERSON.height / 2, z, dx, dy, 0, Infinity, hit) === Infinity) return false;
    writeNormal(mesh.triangles, hit.triangle, normal, 0);
    return normal[0] * dx + normal[1] * dy > 0;
  }
}
