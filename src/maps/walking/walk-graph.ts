import type { TriangleMesh } from '../../collide/index.ts';
import { demand } from '../../sim/fields.ts';
import { hypot } from '../../sim/math.ts';
import type { Lattice } from '../level/lattice.ts';
import { Explorer } from './explorer.ts';
import { Signposts } from './signposts.ts';
import type { Athlete, Link, Spot, Terrain } from './spots.ts';

/** A spot on another floor is this many times as far away as it looks. */
const HEIGHT_WEIGHT = 2;
const AROUND = [0, -1, 1];

/** Where a body can go in a level, and how. Every answer depends on the level alone, so rooms can share one. */
export class WalkGraph {
  readonly spots: readonly Spot[];
  private readonly mesh: TriangleMesh;
  private readonly athlete: Athlete;
  private readonly lattice: Pick<Lattice<Spot>, 'at' | 'columnOf' | 'rowOf'>;
  private readonly signposts: Signposts;

  constructor(terrain: Terrain, athlete: Athlete) {
    demand(
      terrain.spawns.length > 0,
      'A WalkGraph spreads from spawns, and got none. `findSpawns(mesh)` finds some.',
    );
    const explorer = new Explorer(terrain, athlete);
    this.mesh = terrain.mesh;
    this.athlete = athlete;
    this.spots = explorer.explore();
    this.lattice = explorer.lattice;
    this.signposts = new Signposts(this.spots);
  }

  /** The nearest spot to feet that are here, among those of the nine cells around that no wall is in front of. */
  spotAt(x: number, y: number, z: number): Spot | undefined {
    const { lattice } = this;
    const column = lattice.columnOf(x);
    const row = lattice.rowOf(z);
    let nearest: Spot | undefined;
    let least = Infinity;
    // Their own cell comes first, so that the others seldom need a ray.
    for (const right of AROUND) {
      for (const down of AROUND) {
        for (const spot of lattice.at(column + right, row + down)) {
          const metres = hypot(spot.x - x, HEIGHT_WEIGHT * (spot.y - y), spot.z - z);
          if (metres >= least || !this.isInReach(x, y, z, spot)) continue;
          nearest = spot;
          least = metres;
        }
      }
    }
    return nearest;
  }

  /** The first link of the easiest way. There is none at the goal, or if no way leads there. */
  nextLink(from: Spot, goal: Spot): Link | undefined {
    if (from === goal) return undefined;
    // A step to a neighbour is not worth a search.
    for (const link of from.links) if (link.to === goal && link.kind === 'walk') return link;
    return this.signposts.read(from, goal);
  }

  private isInReach(x: number, y: number, z: number, spot: Spot): boolean {
    const waist = this.athlete.height / 2;
    return (
      Math.abs(spot.y - y) < 2 * waist && this.mesh.isClear(x, y + waist, z, spot.x, spot.y + waist, spot.z)
    );
  }
}
