import { lowestBit } from '../../sim/bitset.ts';
import type { Entity } from '../../sim/fields.ts';
import type { State } from '../../sim/state.ts';
import type { Table } from '../../sim/table.ts';

/** Frames come at least every few seconds. After a longer gap the server sends everything afresh. */
const MAX_GAP_SECONDS = 10;

export function extrapolateEntity({ component, exposed }: Table, entity: Entity, ticks: number): void {
  for (let tick = 0; tick < ticks; tick++) component.extrapolate?.(exposed as never, entity);
}

/** Moves a belief on to `tick` by the game's own guesses. The server and its clients all run this. */
export function extrapolateTo(belief: State, tick: number): void {
  const ticks = Math.min(tick - belief.tick, MAX_GAP_SECONDS * belief.game.tickRate);
  belief.tick = tick;
  if (belief.stage !== 'playing') return;
  for (const table of belief.tables) {
    if (!table.component.extrapolate) continue;
    for (let word = 0; word < table.members.length; word++) {
      for (let bits = table.members[word]; bits !== 0; bits &= bits - 1) {
        extrapolateEntity(table, word * 32 + lowestBit(bits), ticks);
      }
    }
  }
}
