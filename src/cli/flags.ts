import { InvalidArgumentError } from 'commander';

/** A parser for a flag that takes a number within bounds. */
export function numberFrom(
  min: number,
  max: number,
  kind: 'whole' | 'any' = 'whole',
): (text: string) => number {
  return (text) => {
    const value = text.trim() === '' ? Number.NaN : Number(text);
    if (value >= min && value <= max && (kind === 'any' || Number.isInteger(value))) return value;
    throw new InvalidArgumentError(`Give a ${kind === 'whole' ? 'whole ' : ''}number from ${min} to ${max}.`);
  };
}
