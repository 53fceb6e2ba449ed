import type { RecordedEvent } from '../../net/replay/frame-codec.ts';
import { audienceOf } from '../../net/replication/layers.ts';
import { Visibility } from '../../net/replication/visibility.ts';
import { type Bitset, createBitset, forEachBit, hasBit } from '../../sim/bitset.ts';
import { type Audience, NONE, type Player } from '../../sim/fields.ts';
import type { State } from '../../sim/state.ts';
import type { Table } from '../../sim/table.ts';
import { World } from '../../sim/world.ts';

/** Applies the present rules of who sees what to a state that holds everything, as a server room would. */
export class Sight {
  private readonly whole: State;
  private readonly visibility: Visibility;

  constructor(whole: State) {
    this.whole = whole;
    this.visibility = new Visibility(new World(whole));
  }

  hears(player: Player, { hearers, subject }: RecordedEvent): boolean {
    if (player === NONE || hearers === 'everyone') return true;
    return this.visibility.hearersOf(hearers === 'player' ? { to: subject } : { about: subject })(player);
  }

  /** Copies the whole state into `seen`, less what is hidden from the player. */
  copy(player: Player, seen: State): void {
    seen.restore(this.whole.bytes);
    if (player === NONE) return;
    const visible = this.visibleTo(player);
    for (const table of seen.tables) hideRows(table, visible);
    const shared = [
      ...seen.singletons.flatMap(({ columns }) => columns),
      ...seen.grids.map((it) => it.column),
    ];
    for (const { field, cells, lengths } of shared) {
      if (field.audience !== 'server') continue;
      cells.array.fill(0);
      lengths?.fill(0);
    }
    const { alive } = seen.entities;
    for (let word = 0; word < alive.length; word++) {
      alive[word] = seen.tables.reduce((shown, { members }) => shown | members[word], 0);
    }
  }

  private visibleTo(player: Player): Record<Audience, Bitset> {
    const { visibility } = this;
    const { entities, tables } = this.whole;
    const nearTables = tables.filter((table) => audienceOf(table) === 'near');
    const near = entities.alive.map((_, word) => nearTables.reduce((bits, it) => bits | it.members[word], 0));
    visibility.update();
    return {
      everyone: entities.alive,
      near: visibility.visibleIn('near', near, player).slice(),
      owner: visibility.visibleIn('owner', entities.alive, player).slice(),
      server: createBitset(entities.capacity),
    };
  }
}

function hideRows(table: Table, visible: Record<Audience, Bitset>): void {
  const shown = visible[audienceOf(table)];
  for (let word = 0; word < shown.length; word++) table.drop(word, ~shown[word]);
  for (const column of table.columns) {
    const audience = audienceOf(table, column);
    if (audience === audienceOf(table)) continue;
    forEachBit(table.members, (entity) => {
      if (!hasBit(visible[audience], entity)) column.clear(table.rowOf(entity));
    });
  }
}
