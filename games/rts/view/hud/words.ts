import { TICK_RATE } from '../../sim/limits.ts';

export const capitalised = (word: string): string => word[0].toUpperCase() + word.slice(1);

export const numeral = (rank: number): string => 'I'.repeat(rank);

export function minutesAndSeconds(ticks: number): string {
  const seconds = Math.floor(ticks / TICK_RATE);
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, '0')}`;
}
