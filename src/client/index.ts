export type { Cancel } from '../net/clock.ts';
export type { Seat } from '../net/replication/reliable.ts';
export { type Clock, realClock } from './clock.ts';
export type { Net, Notice } from './connector.ts';
export * from './input/index.ts';
export type { Invitation } from './invitation.ts';
export { ManualClock } from './manual-clock.ts';
export { type PlayOptions, play } from './play.ts';
export type { Phase, Room, Status } from './room.ts';
