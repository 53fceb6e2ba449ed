/** What the dev page and the dev server say to each other, as JSON. */
import type { Net } from '../../client/connector.ts';
import type { Conditions } from '../../testing/wire.ts';
import type { Finding } from '../check/index.ts';

/** How far back the timeline and the plots go. */
export const PAST_SECONDS = 30;
export const ENTRIES_PER_PAGE = 25;

export type Request =
  /** Closes the page's room, and prepares another. After a save, a lobby is passed as it was last time. */
  | { type: 'start'; net: Net; isAfterSave: boolean }
  /** Asks for the room's code. The first player to ask decides its options. */
  | { type: 'open'; hasLobby: boolean; options: Record<string, unknown> }
  | { type: 'conditions'; conditions: Conditions }
  | { type: 'inspect'; filter: string; page: number }
  | { type: 'pause' | 'resume' | 'step' | 'stepBack' }
  | { type: 'seek'; tick: number };

export interface GameOutline {
  name: string;
  title: string;
  tickRate: number;
  maxPlayers: number;
  /** Why the game cannot use a mode, for those that it cannot. */
  objections: Partial<Record<Net, string>>;
}

/** What one tick cost, by the name of what it was spent on. */
export interface Sample {
  tick: number;
  microseconds: Record<string, number>;
  bytes: Record<string, number>;
}

/** An entity, or the world's singletons and grids. */
export interface Entry {
  title: string;
  note: string;
  components: { name: string; fields: [name: string, value: string][] }[];
}

export interface Listing {
  entries: Entry[];
  page: number;
  matches: number;
  entities: number;
}

export interface MatchReport {
  /** Changes when the room begins another match. */
  number: number;
  /** Whether `bytes` in a sample is by component, and not by direction. */
  sharesState: boolean;
  firstTick: number;
  lastTick: number;
  shownTick: number;
  /** Those that have not been reported before. */
  samples: Sample[];
  listing: Listing;
}

/** The paused tick's state in base64: as one seat sees it, or else whole, for everyone. */
export interface Sight {
  player?: number;
  bytes: string;
}

export type News =
  /** The first thing said, and said again whenever the rules change. */
  | { type: 'game'; game: GameOutline }
  | { type: 'findings'; findings: Finding[] }
  /** The players' sockets go beside `server`. */
  | { type: 'started'; server: string }
  | { type: 'opened'; code: string }
  | { type: 'time'; order: TimeOrder }
  | { type: 'sights'; sights: Sight[] }
  | { type: 'report'; match: MatchReport | undefined }
  | { type: 'problem'; message: string };

/** Stop, go on, or let this many milliseconds pass while stopped. */
export type TimeOrder = 'pause' | 'resume' | number;
