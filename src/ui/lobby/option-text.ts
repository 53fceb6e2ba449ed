import type { Field } from '../../sim/index.ts';
import { clamp } from '../../sim/math.ts';

/** An option's value as it stands in a text field. */
export const toText = (value: unknown): string => (Array.isArray(value) ? value.join(', ') : String(value));

/** What the host typed, with numbers brought into range. What makes no sense is left for the server to explain. */
export function fromText(field: Field, text: string): unknown {
  const { kind, item, min, max } = field;
  if (kind === 'text' || kind === 'enum') return text;
  if (kind === 'bool') return text === 'true' || text === 'false' ? text === 'true' : text;
  if (item) {
    const words = text.split(',').map((word) => word.trim());
    return words.filter(Boolean).map((word) => fromText(item, word));
  }
  const number = Number(text);
  if (!Number.isFinite(number)) return text;
  return clamp(kind === 'float' || kind === 'angle' ? number : Math.round(number), min, max);
}
