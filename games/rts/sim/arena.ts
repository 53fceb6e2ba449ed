import { type Entity, type OptionsOf, type Seed, Simulation } from 'tickwork/sim';
import { KINDS } from '../data/catalogue.ts';
import game from './game.ts';
import { MAX_REALMS, ticksOf } from './limits.ts';
import type { GameMap } from './map/terrain.ts';
import { foundRealm, layOut } from './match/begin.ts';
import type { Args, Realm, schema, World } from './schema.ts';
import { spawnAt } from './units/spawn.ts';

type CommandName = keyof typeof schema.commands;

export interface ArenaSettings {
  readonly seed?: Seed;
  readonly options?: Partial<OptionsOf<typeof schema>>;
  /** Each realm's team. */
  readonly teams?: readonly number[];
  readonly map?: GameMap;
}

export function openField(side: number): GameMap {
  const tiles = (): Uint8Array => new Uint8Array(side * side);
  return { side, biome: 'meadow', ground: tiles(), levels: tiles(), trees: tiles(), starts: [], mines: [] };
}

/** The real rules on a map of one's own, with realms that start with nothing and cannot be defeated. */
export class Arena {
  readonly simulation: Simulation<typeof schema>;
  readonly world: World;
  readonly events: { name: string; data: Record<string, unknown> }[] = [];

  constructor({ seed, options, teams = [0, 1], map = openField(64) }: ArenaSettings = {}) {
    const { begin, judge, ...systems } = game.systems ?? {};
    const rules = { ...game, players: { min: 0, max: MAX_REALMS }, systems: {} };
    const onEvent = ({ name, data }: (typeof this.events)[number]): number =>
      this.events.push({ name, data });
    const seating = new Simulation(rules, { seed, options });
    seating.step({ commands: teams.map((team, player) => ({ type: 'join', player, team })) });
    this.simulation = new Simulation({ ...rules, systems }, { seed, options, onEvent });
    this.simulation.restore(seating.snapshot());
    this.world = this.simulation.world;
    for (const player of teams.keys()) foundRealm(this.world, player, map.starts[player] ?? { x: 1, y: 1 });
    layOut(this.world, map);
  }

  spawn(realm: Realm, kind: string, x: number, y: number): Entity {
    return spawnAt(this.world, realm, KINDS.named(kind), x, y);
  }

  /** Takes one tick. */
  command<Name extends CommandName>(player: Realm, name: Name, args: Args<Name>): void {
    this.simulation.step({ commands: [{ type: 'command', player, name, args }] });
  }

  /** Runs for so many seconds, or until something holds. Returns whether it did. */
  run(seconds: number, until: () => boolean = () => false): boolean {
    for (let left = ticksOf(seconds); left > 0 && !until(); left--) this.simulation.step();
    return until();
  }
}
