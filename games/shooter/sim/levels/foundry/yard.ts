import { box, ramp, stairs } from '../solids.ts';
import type { Part } from './part.ts';
import { container, crate, drum, LOW_COVER_METRES } from './props.ts';

/** The south lane, in the sun. The line along its far wall is the longest on the map, for rifles. */
export function planYard(): Part {
  return {
    middle: [
      box('asphalt', [-27, -1, 8], [27, 0, 24]),
      box('concrete', [-27, 0, 23], [27, 5, 24]),
      box('concrete', [-9, 0, 8], [9, 1.2, 12]),
      // A lorry is backed up to the dock: its chassis, its bed, its load and its cab.
      box('mould', [-1.05, 0, 12], [1.05, 1, 19.9]),
      box('planks', [-1.25, 1, 12], [1.25, 1.2, 17.8]),
      box('crate', [-1.1, 1.2, 15.4], [1.1, 3, 17.8]),
      box('hazard', [-1.2, 1, 17.8], [1.2, 3, 19.9]),
    ],
    east: [
      box('concrete', [26, 0, 11], [27, 5, 23]),
      ramp('concrete', [9, 0, 8], [14, 1.2, 11], '-x'),
      ...stairs('concrete', [5.5, 0, 12], [8, 1.2, 14], '-z'),
      crate([4.2, 1.2, 11.2]),
      crate([6.4, 1.2, 8.9], 1.8),
      // The weigh house keeps one bay's door from looking at the other's.
      box('brick', [19, 0, 8], [22, 3.2, 12]),
      container([11, 0, 14], 'z'),
      // Two steps up to that container's roof, which sees over the lorry.
      crate([13.85, 0, 17.4], 0.9),
      crate([14.3, 0, 18.75], 1.8),
      container([20, 0, 20.6], 'x'),
      container([20, 2.6, 20.6], 'x'),
      box('concrete', [5, 0, 18], [5.6, LOW_COVER_METRES, 21]),
      box('concrete', [18.4, 0, 15], [19, LOW_COVER_METRES, 18]),
      drum([25.6, 0, 14]),
      drum([25.6, 0, 14.66]),
      drum([25.02, 0, 14.33]),
    ],
    ladders: [],
  };
}
