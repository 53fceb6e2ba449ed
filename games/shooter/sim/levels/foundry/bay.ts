import { box, type Opening, wall } from '../solids.ts';
import type { Part } from './part.ts';

export const BAY_DOORS: Opening[] = [
  [-10, -7, 0, 3],
  [7, 10, 0, 3],
];

/** A team's bay, across an alley from the hall. Each of its two ways out turns twice, so that nobody sees in. */
export function planBay(): Part {
  return {
    middle: [],
    east: [
      box('asphalt', [22, -1, -8], [27, 0, 8]),
      box('concrete', [27, -1, -11], [35, 0, 11]),
      ...wall('brick', [26, 0, -11], [27, 6, 11], BAY_DOORS),
      box('brick', [27, 0, -11], [35, 6, -10]),
      box('brick', [27, 0, 10], [35, 6, 11]),
      box('brick', [34, 0, -10], [35, 6, 10]),
      box('roof', [27, 4, -10], [34, 6, 10]),
      box('concrete', [27, 0, -7], [31, 4, -6]),
      box('concrete', [27, 0, 6], [31, 4, 7]),
      // Lockers, and in the alley a switch cabinet.
      box('team1', [27, 0, -3.6], [27.5, 2, 3.6]),
      box('machine', [24.8, 0, -1.2], [26, 2.6, 1.2]),
    ],
    ladders: [],
  };
}
