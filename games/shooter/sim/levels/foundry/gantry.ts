import { math } from 'tickwork/sim';
import { box, cylinder, stairs, wall } from '../solids.ts';
import type { Part } from './part.ts';
import { crate, drum, LOW_COVER_METRES, railing } from './props.ts';

/** The north lane: a deck in the hall's shade, and beneath it a crooked passage, for shotguns. */
export function planGantry(): Part {
  return {
    middle: [
      box('concrete', [-27, -1, -19], [27, 0, -8]),
      box('concrete', [-27, 0, -19], [27, 8, -18]),
      box('tread', [-13, 3.4, -14], [13, 4, -8]),
      // A pump below and its control cabin above break the line along each.
      box('machine', [-2, 0, -14], [2, 3.4, -10.5]),
      box('machine', [-2, 4, -14], [2, 7, -10.5]),
    ],
    east: [
      box('concrete', [26, 0, -18], [27, 8, -11]),
      ...stairs('tread', [13, 0, -11], [21, 4, -8], '-x'),
      ...wall('concrete', [2, 0, -14], [13, 3.4, -13], [[2, 5, 0, 2.6]]),
      box('concrete', [8, 0, -11], [9, 3.4, -8]),
      crate([12.35, 0, -8.65]),
      railing([2, 4, -13.95], [7.2, 4, -13.95]),
      railing([8.8, 4, -13.95], [12.95, 4, -13.95]),
      box('steel', [12.9, 4, -14], [13, 4 + LOW_COVER_METRES, -11]),
      crate([5.5, 4, -8.65]),
      cylinder('rust', [18, 0, -16.6], 1.7, 8),
      crate([11, 0, -17.35]),
      crate([25.1, 0, -13], 1.8),
      drum([0.33, 0, -17.65]),
    ],
    ladders: [{ min: [7.6, 0, -14.3], max: [8.4, 4, -14], yaw: math.PI }],
  };
}
