import { checkFactions } from '../data/check/index.ts';
import { FACTIONS } from '../data/factions.ts';

/** `tickwork check` prints each line as a problem. */
export default function check(): string[] {
  return checkFactions(FACTIONS);
}
