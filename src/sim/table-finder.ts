import type { Table } from './table.ts';

interface Entry {
  readonly name: string;
  readonly table: Table;
  /** The entry that was last asked for straight after this one. */
  follower: Entry | undefined;
}

/**
 * Finds tables by name. A loop asks for the same names in the same order again and again, so it first tries
 * the last one and its follower. A lookup would cost more than the `add` or `has` that asked.
 */
export class TableFinder {
  private readonly entries: ReadonlyMap<string, Entry>;
  private last: Entry | undefined;

  constructor(tables: readonly Table[]) {
    this.entries = new Map(
      tables.map((table) => [table.name, { name: table.name, table, follower: undefined }]),
    );
    [this.last] = this.entries.values();
  }

  find(name: string): Table {
    const { last } = this;
    return last !== undefined && last.name === name ? last.table : this.findNext(name);
  }

  private findNext(name: string): Table {
    const guess = this.last?.follower;
    this.last = guess !== undefined && guess.name === name ? guess : this.lookUp(name);
    return this.last.table;
  }

  private lookUp(name: string): Entry {
    const entry = this.entries.get(name);
    if (!entry)
      throw new Error(`There is no component "${name}". There are: ${[...this.entries.keys()].join(', ')}`);
    (this.last as Entry).follower = entry;
    return entry;
  }
}
