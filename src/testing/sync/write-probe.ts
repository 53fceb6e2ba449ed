import type { Entity, Player } from '../../sim/fields.ts';
import { RANDOM_WORDS, type Random } from '../../sim/random.ts';
import { FIRST_PLAYER_STREAM, type State } from '../../sim/state.ts';
import { RulesError } from '../../sim/step.ts';
import { type Move, World } from '../../sim/world.ts';
import { mismatch, type SyncFault } from './fault.ts';

/**
 * Clients predict `move` and `extrapolate` on part of the world, and only a server calls `sees` and `focus`, so a
 * write beyond their bounds happens on one side alone. This calls each on a copy of the state, to see what it writes.
 */
export class WriteProbe {
  /** The first fault of each function. */
  private readonly faults: Map<string, SyncFault>;
  private readonly state: State;
  private readonly random: Random;
  private readonly actual: World;
  /** The state before the call, with what the call may write copied over it. */
  private readonly expected: World;

  constructor(state: State, random: Random, faults: Map<string, SyncFault>) {
    this.faults = faults;
    this.state = state;
    this.random = random;
    this.actual = new World(state.blank());
    this.expected = new World(state.blank());
  }

  probe(moves: readonly Move[] = []): void {
    const { game, stage, tables } = this.state;
    const players = this.state.seats.taken();
    if (stage !== 'playing') return;
    if (game.move) for (const move of moves) this.probeMove(move);
    for (const index of tables.keys()) this.probeExtrapolate(index);
    if (players.length > 0) this.probeSight(this.random.pick(players));
  }

  private probeMove(move: Move): void {
    this.watch('move', (world) => {
      const avatar = world.avatar(move.player);
      world.runMove(move);
      if (world.exists(avatar)) for (const index of this.state.tables.keys()) this.permit(index, avatar);
      const start = (FIRST_PLAYER_STREAM + move.player) * RANDOM_WORDS;
      this.expected.state.generators.set(world.state.generators.subarray(start, start + RANDOM_WORDS), start);
    });
  }

  private probeExtrapolate(index: number): void {
    const { name, component, exposed } = this.actual.state.tables[index];
    if (!component.extrapolate) return;
    this.watch('extrapolate', (world) => {
      const entities = world.query(name);
      if (entities.length === 0) return;
      const entity = this.random.pick(entities);
      component.extrapolate?.(exposed as never, entity);
      this.permit(index, entity);
    });
  }

  private probeSight(player: Player): void {
    const { sees, interest } = this.state.game;
    if (interest?.focus)
      this.watch('focus', (world) => interest.focus?.(world, player, world.avatar(player)));
    if (!sees) return;
    this.watch('sees', (world) => {
      for (const entity of world.query()) if (world.owner(entity) !== player) sees(world, player, entity);
    });
  }

  private watch(name: string, call: (world: World) => void): void {
    if (this.faults.has(name)) return;
    const { actual, expected, state } = this;
    actual.state.restore(state.bytes);
    expected.state.restore(state.bytes);
    try {
      call(actual);
    } catch (error) {
      throw new RulesError(name, state.tick, error);
    }
    actual.state.flush();
    const fault = mismatch('stray-write', name, expected, actual);
    if (fault) this.faults.set(name, fault);
  }

  /** Lets an entity's row of one table have changed. */
  private permit(tableIndex: number, entity: Entity): void {
    const [from, to] = [this.actual, this.expected].map(({ state }) => state.tables[tableIndex]);
    if (!to.has(entity)) return;
    const row = to.rowOf(entity);
    for (const [at, column] of to.columns.entries()) column.copyRow(row, from.columns[at], row);
  }
}
