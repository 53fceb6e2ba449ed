import { InvalidArgumentError } from 'commander';
import { MODES, type Mode } from '../net/protocol.ts';
import { objectionTo } from '../net/secrets.ts';
import type { AnyGame } from '../sim/game.ts';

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

/** The mode that `--net` asks for, if the game can be played in it, or else the first that the game allows. */
export function chooseMode(game: AnyGame, wanted: Mode | undefined): Mode {
  const mode = wanted ?? MODES.find((it) => game.modes?.includes(it)) ?? 'server';
  const objection = objectionTo(mode, game);
  if (objection) throw new Error(`--net ${mode} will not do. ${objection}`);
  return mode;
}
