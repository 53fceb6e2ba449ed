import type { Seat } from 'tickwork/client';

/**
 * One for each seat. The colours stay apart under the three kinds of colour blindness, and each shell has a
 * marking too: an SVG path, stroked on one wing and mirrored on the other.
 */
export const LOOKS = [
  { bot: 'Ladybird', colour: '#f4512c', marking: 'M2 6h.5M-5 11h.5M-10 5h.5', markWidth: 5 },
  { bot: 'Whirligig', colour: '#7cc4ff', marking: 'M5 5H-13M3 11H-8', markWidth: 2.2 },
  { bot: 'Firefly', colour: '#ffffff', marking: 'M-4 9h.5', markWidth: 9 },
  { bot: 'Scarab', colour: '#00a37a', marking: 'M3 0A7 8 0 0 1-11 0', markWidth: 3 },
  { bot: 'Jewel', colour: '#b0309a', marking: 'M4 2-1 11-6 3-11 10', markWidth: 2.4 },
  { bot: 'Stag', colour: '#5a5cff', marking: 'M-4 0V12M5 0H-14', markWidth: 4 },
  { bot: 'Chafer', colour: '#f0e442', marking: 'M1 0V18M-8 0V18', markWidth: 4 },
  { bot: 'Weevil', colour: '#f078b8', marking: 'M5 0-3 15M-4 0-12 15', markWidth: 2.6 },
];

export const nameOf = ({ player, kind, name }: Seat): string => (kind === 'bot' ? LOOKS[player].bot : name);
