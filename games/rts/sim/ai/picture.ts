// All that the computer knows when it decides. Enemies reach it only through here, and through its fog.
import type { Entity, Player } from 'tickwork/sim';
import { KINDS, type Kind } from '../../data/catalogue.ts';
import type { FactionName } from '../../data/factions.ts';
import type { Role } from '../../data/types.ts';
import { TICK_RATE } from '../limits.ts';
import type { Spot } from '../map/terrain.ts';
import { tileAt } from '../map/tiles.ts';
import { Order, type Realm, type World } from '../schema.ts';
import { isAlive, kindOf, worthOf } from '../units/kinds.ts';
import { SKILLS, type Skill } from './skills.ts';

/** A hero and a tower each fight like this many times their price. */
const OVERACHIEVERS: Partial<Record<Role, number>> = { hero: 1.6, tower: 1.5 };

export interface Landmark extends Spot {
  readonly kind: Kind;
}

export class Picture {
  readonly world: World;
  readonly realm: Realm;
  readonly player: Player;
  readonly team: number;
  readonly faction: FactionName;
  readonly mind: ReturnType<World['mind']['get']>;
  readonly skill: Skill;
  readonly seconds: number;
  readonly workers: Entity[] = [];
  readonly soldiers: Entity[] = [];
  /** Its own, unfinished ones too. */
  readonly buildings: Entity[] = [];
  /** The buildings that its workers are on their way to start. */
  readonly planned: Landmark[] = [];
  readonly alliedBuildings: Entity[] = [];
  /** The enemy's units that it sees now. */
  readonly enemies: Entity[] = [];
  /** The enemy's buildings that it has seen, some of which may have fallen since. */
  readonly enemyBuildings: Landmark[] = [];
  private readonly powerOfKind: readonly number[];

  constructor(world: World, realm: Realm) {
    const { player, team, faction } = world.realm.get(realm);
    this.world = world;
    this.realm = realm;
    this.player = player;
    this.team = team;
    this.faction = faction;
    this.mind = world.mind.get(realm);
    this.skill = SKILLS[this.mind.skill];
    this.seconds = (world.tick - world.map.startTick) / TICK_RATE;
    this.powerOfKind = KINDS.all.map((kind) =>
      kind.weapon && kind.role !== 'worker' ? worthOf(world, kind) * (OVERACHIEVERS[kind.role] ?? 1) : 0,
    );
    this.sortUnits();
    this.sortBuildings();
  }

  spotOf(entity: Entity): Spot {
    return { x: this.world.body.x[entity], y: this.world.body.y[entity] };
  }

  withRole(role: Role): Entity[] {
    return this.buildings.filter((it) => kindOf(this.world, it).role === role);
  }

  /** Where it keeps house: its oldest hall, or what it has left. */
  get home(): Spot {
    const { startX, startY } = this.world.realm.get(this.realm);
    const seat = this.withRole('hall')[0] ?? this.buildings[0];
    return seat === undefined ? { x: startX, y: startY } : this.spotOf(seat);
  }

  isExplored({ x, y }: Spot): boolean {
    return (this.world.explored.cells[tileAt(this.world.map.side, x, y)] & (1 << this.team)) !== 0;
  }

  /** The strength of some units, in the gold and wood that it would take to match them. */
  powerOf(units: readonly Entity[]): number {
    const { unit, stats } = this.world;
    let power = 0;
    for (const it of units) {
      const wholeness = (unit.health[it] + unit.ward[it]) / (stats.maxHealth[it] + stats.maxWard[it]);
      power += this.powerOfKind[unit.kind[it]] * (0.3 + 0.7 * wholeness);
    }
    return power;
  }

  powerOfLandmarks(landmarks: readonly Landmark[]): number {
    return landmarks.reduce((sum, { kind }) => sum + this.powerOfKind[kind.id], 0);
  }

  within(entities: readonly Entity[], { x, y }: Spot, tiles: number): Entity[] {
    const { body } = this.world;
    return entities.filter((it) => {
      const dx = body.x[it] - x;
      const dy = body.y[it] - y;
      return dx * dx + dy * dy <= tiles * tiles;
    });
  }

  private sortUnits(): void {
    const { world, realm, team } = this;
    const { body, unit, order } = world;
    const { side } = world.map;
    const visible = world.visible.cells;
    for (const it of world.query('mover')) {
      if (unit.health[it] === 0) continue;
      if (unit.team[it] !== team) {
        if (visible[tileAt(side, body.x[it], body.y[it])] & (1 << team)) this.enemies.push(it);
      } else if (unit.realm[it] === realm) {
        const { role, speed } = kindOf(world, it);
        if (speed > 0) (role === 'worker' ? this.workers : this.soldiers).push(it);
        if (order.kind[it] !== Order.build) continue;
        this.planned.push({ kind: KINDS.all[order.what[it]], x: order.x[it], y: order.y[it] });
      }
    }
  }

  private sortBuildings(): void {
    const { world, realm, team } = this;
    for (const it of world.query('building')) {
      if (!isAlive(world, it)) continue;
      if (world.unit.realm[it] === realm) this.buildings.push(it);
      else if (world.unit.team[it] === team) this.alliedBuildings.push(it);
      else if (world.building.get(it).seenBy & (1 << team)) {
        this.enemyBuildings.push({ kind: kindOf(world, it), ...this.spotOf(it) });
      }
    }
    for (const it of world.query('memory')) {
      const { kind, teams } = world.memory.get(it);
      if (teams & (1 << team)) this.enemyBuildings.push({ kind: KINDS.named(kind), ...this.spotOf(it) });
    }
  }
}
