// Scenes for tests: the real rules, on a map of one's own, with realms that start with nothing.
import { type Command, type Entity, NONE, type OptionsOf, type Seed, Simulation } from 'tickwork/sim';
import { KINDS, type Kind, kindFor } from '../data/catalogue.ts';
import type { FactionName } from '../data/factions.ts';
import type { Role } from '../data/types.ts';
import game from './game.ts';
import { MAX_REALMS, ticksOf } from './limits.ts';
import type { GameMap, Spot } from './map/terrain.ts';
import { foundRealm, layOut } from './match/begin.ts';
import { type Args, Order, type Realm, type schema, type Verb, type World } from './schema.ts';
import { kindOf } from './units/kinds.ts';
import { spotOf } from './units/reach.ts';
import { spawnAt } from './units/spawn.ts';
import { look } from './vision/fog.ts';

export const RICHES = 50_000;

type CommandName = keyof typeof schema.commands;
type EventData = Record<string, unknown>;
/** A place, or an entity and the place where it is. */
type Aim = Spot | Entity;

export interface ArenaSettings {
  readonly seed?: Seed;
  readonly options?: Partial<OptionsOf<typeof schema>>;
  /** Each realm's faction and team. */
  readonly factions?: readonly FactionName[];
  readonly teams?: readonly number[];
  readonly map?: GameMap;
  /** Whether realms can be defeated. They then need buildings within the first second. */
  readonly isJudged?: boolean;
}

export function openField(side: number): GameMap {
  const tiles = (): Uint8Array => new Uint8Array(side * side);
  return { side, biome: 'meadow', ground: tiles(), levels: tiles(), trees: tiles(), starts: [], mines: [] };
}

/** Fills a rectangle of one of a map's arrays, both corners included. */
export function fillTiles(
  tiles: Uint8Array,
  value: number,
  [left, top, right, bottom]: readonly number[],
): void {
  const side = Math.sqrt(tiles.length);
  for (let row = top; row <= bottom; row++) tiles.fill(value, row * side + left, row * side + right + 1);
}

/** Each realm has the number of its player. Every command takes one tick. */
export class Arena {
  readonly simulation: Simulation<typeof schema>;
  readonly world: World;
  readonly events: { name: string; data: EventData }[] = [];

  constructor({
    seed,
    options,
    factions = [],
    teams = [0, 1],
    map = openField(64),
    isJudged,
  }: ArenaSettings = {}) {
    const begin = (): void => {
      if (this.world.map.side > 0) return;
      for (const player of teams.keys()) foundRealm(this.world, player, map.starts[player] ?? { x: 1, y: 1 });
      layOut(this.world, map);
    };
    const systems = { ...game.systems, begin, ...(isJudged ? {} : { judge() {} }) };
    this.simulation = new Simulation(
      { ...game, players: { ...game.players, min: 1, max: MAX_REALMS, fill: 0 }, systems },
      {
        seed,
        options: { faction: [...factions], ...options },
        onEvent: ({ name, data }) => this.events.push({ name, data }),
      },
    );
    this.world = this.simulation.world;
    this.simulation.step({
      commands: teams.map((team, player): Command => ({ type: 'join', player, team })),
    });
  }

  /** A kind by its name, or the realm's own by its role. */
  kind(realm: Realm, nameOrRole: string): Kind {
    if (KINDS.has(nameOrRole)) return KINDS.named(nameOrRole);
    return kindFor(this.world.realm.get(realm).faction, nameOrRole as Role);
  }

  spawn(realm: Realm, nameOrRole: string, x: number, y: number): Entity {
    return spawnAt(this.world, realm, this.kind(realm, nameOrRole), x, y);
  }

  /** A target that neither moves nor hits back. */
  spawnDummy(realm: Realm, nameOrRole: string, x: number, y: number): Entity {
    const unit = this.spawn(realm, nameOrRole, x, y);
    this.world.order.kind[unit] = Order.hold;
    this.world.fighter.readyTick[unit] = 0xffff_ffff;
    return unit;
  }

  /** Gives a realm plenty of gold and wood, and returns its record. */
  enrich(realm: Realm): ReturnType<World['realm']['get']> {
    return Object.assign(this.world.realm.get(realm), { gold: RICHES, wood: RICHES });
  }

  unitsOf(realm: Realm, nameOrRole: string): Entity[] {
    const { world } = this;
    const kind = this.kind(realm, nameOrRole);
    return world.query('unit').filter((it) => world.unit.realm[it] === realm && kindOf(world, it) === kind);
  }

  /** The health and ward that a unit lacks. */
  wounds(it: Entity): number {
    const { unit, stats } = this.world;
    return stats.maxHealth[it] + stats.maxWard[it] - unit.health[it] - unit.ward[it];
  }

  orderOf(unit: Entity): string {
    return Object.keys(Order)[this.world.order.kind[unit]];
  }

  /** The data of each event of that name so far. */
  heard(name: string): EventData[] {
    return this.events.filter((event) => event.name === name).map(({ data }) => data);
  }

  /** Its sender sees at once what has been spawned, which the fog would take a few ticks to show. */
  command<Name extends CommandName>(player: Realm, name: Name, args: Args<Name>): void {
    look(this.world, this.world.team(player));
    this.simulation.step({ commands: [{ type: 'command', player, name, args }] });
  }

  order(units: Entity[], verb: Verb, aim: Aim = units[0], how: Partial<Args<'order'>> = {}): void {
    const args = { units, verb, ...this.locate(aim), formation: 'flock', isQueued: false, ...how } as const;
    this.command(this.world.unit.realm[units[0]], 'order', args);
  }

  build(worker: Entity, nameOrRole: string, { x, y }: Spot, isQueued = false): void {
    const realm = this.world.unit.realm[worker];
    this.command(realm, 'build', {
      units: [worker],
      kind: this.kind(realm, nameOrRole).name,
      x,
      y,
      isQueued,
    });
  }

  cast(caster: Entity, ability: string, aim: Aim = caster): void {
    const args = { units: [caster], ability, ...this.locate(aim), isQueued: false };
    this.command(this.world.unit.realm[caster], 'cast', args);
  }

  produce(building: Entity, job: string): void {
    this.command(this.world.unit.realm[building], 'produce', { units: [building], job });
  }

  rally(building: Entity, aim: Aim): void {
    this.command(this.world.unit.realm[building], 'rally', { units: [building], ...this.locate(aim) });
  }

  /** Runs for so many seconds, or until something holds. Returns whether it did. */
  run(seconds: number, until: () => boolean = () => false): boolean {
    for (let left = ticksOf(seconds); left > 0 && !until(); left--) this.simulation.step();
    return until();
  }

  private locate(aim: Aim): Spot & { target: Entity } {
    return typeof aim === 'number' ? { ...spotOf(this.world, aim), target: aim } : { ...aim, target: NONE };
  }
}
