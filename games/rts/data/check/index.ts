import type { Faction } from '../types.ts';
import { findOutliers } from './outliers.ts';
import { checkRanges } from './ranges.ts';
import { checkReferences } from './references.ts';
import { checkTechTree } from './tech-tree.ts';

/** Everything that is wrong with a set of factions, a sentence for each fault. */
export function checkFactions(factions: Readonly<Record<string, Faction>>): string[] {
  const ofEach = Object.entries(factions).flatMap(([name, faction]) =>
    [...checkReferences(faction), ...checkTechTree(faction), ...checkRanges(faction)].map(
      (problem) => `${name}: ${problem}`,
    ),
  );
  return [...ofEach, ...findOutliers(Object.values(factions))];
}
