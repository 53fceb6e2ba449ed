// What follows the # in the page's address says which match to play, as in #mode=free-for-all&map=range.
import type { Field, OptionsOf } from 'tickwork/sim';
import { schema } from '../../sim/schema.ts';

export type Rules = OptionsOf<typeof schema>;

export interface Link {
  readonly name: string | undefined;
  /** A code, `new` for a private room, or empty for quick play. */
  readonly room: string;
  readonly isPractice: boolean;
  /** For practice and for a new room. */
  readonly rules: Partial<Rules>;
  /** A sentence about each value that was left out. */
  readonly problems: string[];
}

export function readLink(params: URLSearchParams): Link {
  const rules: Record<string, string | number> = {};
  const problems: string[] = [];
  for (const [rule, field] of Object.entries<Field>(schema.options)) {
    const key = rule === 'bots' && params.get('practice') ? 'practice' : rule;
    const text = params.get(key);
    if (!text) continue;
    const value = parse(field, text);
    if (value !== undefined) rules[rule] = value;
    else
      problems.push(`The link’s ${key}, “${text.slice(0, 32)}”, was left out. It can be ${rangeOf(field)}.`);
  }
  const isPractice = params.has('practice');
  // Quick play has rules of its own, so a link that sets any needs a private room.
  const usualRoom = Object.keys(rules).length > 0 && !isPractice ? 'new' : '';
  const room = params.get('room')?.trim() || usualRoom;
  return { name: params.get('name') ?? undefined, room, isPractice, rules, problems };
}

/** The parameters for these rules. Those that are as usual are left out. */
export function paramsOf(rules: Partial<Rules>): Record<string, string> {
  const unusual = Object.entries(rules).filter(
    ([key, value]) => value !== schema.options[key as keyof Rules].initial,
  );
  return Object.fromEntries(unusual.map(([key, value]) => [key, `${value}`]));
}

function parse({ kind, names, min, max }: Field, text: string): string | number | undefined {
  if (kind === 'enum') return names.find((name) => name === text);
  return /^\d+$/.test(text) && +text >= min && +text <= max ? +text : undefined;
}

const rangeOf = ({ kind, names, min, max }: Field): string =>
  kind === 'enum' ? names.join(' or ') : `a whole number from ${min} to ${max}`;
