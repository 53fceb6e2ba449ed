import { type Bitset, firstClearBit, hasBit, lowestBit, setBit, wordsFor } from './bitset.ts';
import { type Entity, NONE, type Player } from './fields.ts';
import type { Memory } from './memory.ts';

export const MAX_ENTITIES = 1 << 20;

/** Which ids are in use, since when and by whom. A new entity always takes the lowest free id. */
export class Entities {
  readonly capacity: number;
  readonly alive: Bitset;
  /** How many entities have had each id and died. It is what makes a reference go stale. */
  readonly generations: Uint32Array;
  readonly bornTicks: Uint32Array;
  /** The owner plus one, so that zero is nobody. */
  readonly owners: Uint16Array;
  /** No word before this one has a free id. A hint for speed, not part of the state. */
  private searchFrom = 0;

  constructor(memory: Memory, capacity: number) {
    this.capacity = capacity;
    this.alive = memory.take('i32', wordsFor(capacity));
    this.generations = memory.take('u32', capacity);
    this.bornTicks = memory.take('u32', capacity);
    this.owners = memory.take('u16', capacity);
  }

  exists(entity: Entity): boolean {
    return entity >= 0 && entity < this.capacity && hasBit(this.alive, entity);
  }

  lowestFree(): Entity {
    const entity = firstClearBit(this.alive, this.searchFrom);
    this.searchFrom = entity >>> 5;
    return entity < this.capacity ? entity : NONE;
  }

  create(entity: Entity, tick: number, owner: Player): void {
    setBit(this.alive, entity);
    this.bornTicks[entity] = tick;
    this.setOwner(entity, owner);
  }

  /** Frees the ids that `mask` marks in one word of `alive`. */
  release(word: number, mask: number): void {
    this.alive[word] &= ~mask;
    if (word < this.searchFrom) this.searchFrom = word;
    for (let bits = mask; bits !== 0; bits &= bits - 1) {
      const entity = word * 32 + lowestBit(bits);
      this.generations[entity] += 1;
      this.bornTicks[entity] = 0;
      this.owners[entity] = 0;
    }
  }

  ownerOf(entity: Entity): Player {
    return this.owners[entity] - 1;
  }

  setOwner(entity: Entity, owner: Player): void {
    this.owners[entity] = owner + 1;
  }

  /** The id and its generation in one double. Zero refers to nothing. */
  referTo(entity: Entity): number {
    return this.exists(entity) ? this.generations[entity] * MAX_ENTITIES + entity + 1 : 0;
  }

  resolve(reference: number): Entity {
    const entity = (reference - 1) & (MAX_ENTITIES - 1);
    return reference !== 0 && this.referTo(entity) === reference ? entity : NONE;
  }

  forgetHints(): void {
    this.searchFrom = 0;
  }
}
