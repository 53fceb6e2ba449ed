import { type Bitset, countBits, lowestBit } from './bitset.ts';
import type { Entity } from './fields.ts';

/** Consecutive ids, from `start` up to but not including `end`. */
export interface Run {
  readonly start: Entity;
  readonly end: Entity;
}

/**
 * The entities that have some components and lack others, in ascending order. A result is never changed
 * once given, so loops may nest and spawn freely; a new one is built only when the membership differs.
 */
export class Query {
  /** Queries with one more term, so that finding a query allocates nothing. */
  readonly narrower = new Map<string, Query>();
  private readonly required: readonly Bitset[];
  private readonly excluded: readonly Bitset[];
  private readonly matches: Bitset;
  private version = -1;
  private cachedIds: Entity[] | undefined;
  private cachedRuns: Run[] | undefined;

  constructor(required: readonly Bitset[], excluded: readonly Bitset[]) {
    this.required = required;
    this.excluded = excluded;
    this.matches = new Int32Array(required[0].length);
  }

  with(members: Bitset): Query {
    return new Query([...this.required, members], this.excluded);
  }

  without(members: Bitset): Query {
    return new Query(this.required, [...this.excluded, members]);
  }

  /** `version` differs whenever any entity may have gained or lost a component. */
  ids(version: number): readonly Entity[] {
    if (version !== this.version) this.refresh(version);
    this.cachedIds ??= listIds(this.matches);
    return this.cachedIds;
  }

  runs(version: number): readonly Run[] {
    if (version !== this.version) this.refresh(version);
    this.cachedRuns ??= listRuns(this.matches);
    return this.cachedRuns;
  }

  private refresh(version: number): void {
    const { required, excluded, matches } = this;
    let difference = 0;
    for (let word = 0; word < matches.length; word++) {
      let bits = required[0][word];
      for (let term = 1; term < required.length; term++) bits &= required[term][word];
      for (let term = 0; term < excluded.length; term++) bits &= ~excluded[term][word];
      difference |= bits ^ matches[word];
      matches[word] = bits;
    }
    if (difference !== 0) this.cachedIds = this.cachedRuns = undefined;
    this.version = version;
  }
}

function listIds(set: Bitset): Entity[] {
  let count = 0;
  for (let word = 0; word < set.length; word++) count += countBits(set[word]);
  const ids = new Array<Entity>(count);
  for (let word = 0, next = 0; next < count; word++) {
    // Ids are handed out lowest first, so full words are the common case.
    if (set[word] === -1) for (let bit = 0; bit < 32; bit++) ids[next++] = word * 32 + bit;
    else for (let bits = set[word]; bits !== 0; bits &= bits - 1) ids[next++] = word * 32 + lowestBit(bits);
  }
  return ids;
}

function listRuns(set: Bitset): Run[] {
  const edges: number[] = [];
  let carry = 0;
  for (let word = 0; word < set.length; word++) {
    const changes = set[word] ^ ((set[word] << 1) | carry);
    for (let bits = changes; bits !== 0; bits &= bits - 1) edges.push(word * 32 + lowestBit(bits));
    carry = set[word] >>> 31;
  }
  if (carry) edges.push(set.length * 32);
  const runs: Run[] = [];
  for (let at = 0; at < edges.length; at += 2) runs.push({ start: edges[at], end: edges[at + 1] });
  return runs;
}
