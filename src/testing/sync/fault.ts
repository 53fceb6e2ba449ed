import { firstDifference } from '../../net/lockstep/compare.ts';
import type { Entity } from '../../sim/fields.ts';
import type { RulesError } from '../../sim/step.ts';
import type { World } from '../../sim/world.ts';

const REPLACEMENTS = {
  rollback:
    'Keep all that changes in the world. Look for a variable, a closure or an object that outlives the tick.',
  'fresh-instance':
    'Keep all that changes in the world, and key each cache by everything that its result depends on.',
  'stray-write':
    "Write it in a system. `move` writes only its avatar, `extrapolate` only its entity's row, and `sees` and `focus` nothing.",
  nan: 'Look for 0 / 0, the root of a negative number, or a read past the end of an array.',
  exception:
    'It would end a real room. Players may send any input, and any command that fits its fields, and may leave at any time.',
};

/** Something that went wrong while the rules ran. */
export interface SyncFault {
  rule: keyof typeof REPLACEMENTS;
  tick: number;
  /** A system, a command, or one of `setup`, `join`, `leave`, `move`, `bot`, `sees`, `focus` and `extrapolate`. */
  system: string;
  message: string;
  replacement: string;
  /** Where two worlds differ, and the value in each. */
  entity?: Entity;
  component?: string;
  field?: string;
  expected?: unknown;
  actual?: unknown;
  /** What the rules threw. */
  cause?: unknown;
}

const CIRCUMSTANCES = {
  rollback: 'gave another result when run again',
  'fresh-instance': 'gave another result in a fresh instance of the rules',
  'stray-write': 'wrote where it may not',
};

export type Mismatch = keyof typeof CIRCUMSTANCES;

/** Undefined when the two worlds are the same. */
export function mismatch(rule: Mismatch, system: string, left: World, right: World): SyncFault | undefined {
  const first = left.state.hash() === right.state.hash() ? undefined : firstDifference(left, right);
  if (!first) return undefined;
  const { left: expected, right: actual, ...place } = first;
  const { tick } = right;
  const where = `${place.component}.${place.field}${place.entity === undefined ? '' : ` of entity ${place.entity}`}`;
  const message = `"${system}" ${CIRCUMSTANCES[rule]} on tick ${tick}: ${where} was ${show(expected)}, then ${show(actual)}.`;
  return { rule, tick, system, ...place, expected, actual, message, replacement: REPLACEMENTS[rule] };
}

/** JSON would hide that two zeros differ in sign, or that a number is infinite. */
function show(value: unknown): string {
  if (Object.is(value, -0)) return '-0';
  return typeof value === 'number' ? `${value}` : JSON.stringify(value);
}

export function failure({ system, tick, message, cause }: RulesError): SyncFault {
  const rule = message.endsWith('became NaN') ? 'nan' : 'exception';
  return { rule, tick, system, message, replacement: REPLACEMENTS[rule], cause };
}
