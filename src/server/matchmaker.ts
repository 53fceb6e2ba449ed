import type { Timers } from '../net/clock.ts';
import type { Link, Log } from '../net/link.ts';
import { decodeHello, type Hello, NEW_ROOM, type RefusalReason, refuse, rulesHash } from '../net/protocol.ts';
import { Room } from '../net/room/room.ts';
import { WireError } from '../net/wire/bits.ts';
import { type AnyGame, resolveOptions } from '../sim/game.ts';
import { RulesError } from '../sim/step.ts';
import type { Struct } from '../sim/values.ts';
import { GuessLimit } from './guess-limit.ts';
import { HookRunner } from './hook-runner.ts';
import type { ServerHooks } from './hooks.ts';
import { CODE_WORDS, codeFrom, normaliseCode } from './room-codes.ts';
import { throttledLog } from './throttled-log.ts';

const HELLO_TIMEOUT_MS = 5000;
/** Rooms outlive a dropped connection, so the limit on connections alone would not bound them. */
const MAX_ROOMS_PER_ADDRESS = 64;
const SECRET_BYTES = 20;

export interface HostedGame {
  readonly game: AnyGame;
  readonly hooks?: ServerHooks;
}

export interface MatchmakerSettings {
  readonly games: readonly HostedGame[];
  readonly timers: Timers;
  readonly log: Log;
  readonly maxRooms: number;
  randomBytes(count: number): Uint8Array;
  onTick?(gameName: string, durationMs: number, room: Room): void;
}

/** Where a link comes from. */
export interface Origin {
  /** The key under which guesses and rooms are counted. */
  readonly address: string;
  /** The server's own machine, which may open any number of rooms. */
  readonly isLocal?: boolean;
  /** The page that invitations should lead to, if the host knows better than the page itself. */
  readonly pageUrl?: string;
}

export interface OpenRoom {
  game: string;
  code: string;
  players: number;
  max: number;
}

interface Hall extends HostedGame {
  readonly rules: number;
  readonly rooms: Map<string, Room>;
}

class Refused extends Error {
  readonly reason: RefusalReason;

  constructor(reason: RefusalReason, message: string) {
    super(message);
    this.reason = reason;
  }
}

/** Takes links from any transport, and finds each a room or tells it why not. */
export class Matchmaker {
  private readonly settings: MatchmakerSettings;
  private readonly halls = new Map<string, Hall>();
  /** Every room, with the address that opened it. */
  private readonly openers = new Map<Room, string>();
  private readonly guesses = new GuessLimit();
  private readonly hooks: HookRunner;
  private isClosed = false;

  constructor(settings: MatchmakerSettings) {
    this.settings = { ...settings, log: throttledLog(settings.log, settings.timers) };
    this.hooks = new HookRunner(settings.timers, this.settings.log);
    for (const hosted of settings.games) this.replace(hosted);
  }

  accept(gameName: string, link: Link, origin: Origin): void {
    let isOpen = true;
    const turnAway = (reason: RefusalReason, message: string): void => {
      if (!isOpen) return;
      isOpen = false;
      cancelTimeout();
      link.onMessage = undefined;
      refuse(link, reason, message);
      this.settings.log.info({ game: gameName, reason }, message);
    };
    const cancelTimeout = this.settings.timers.after(HELLO_TIMEOUT_MS, () =>
      turnAway('slow', 'The client did not say hello in time.'),
    );
    link.onClose = () => {
      isOpen = false;
      cancelTimeout();
    };
    link.onMessage = (bytes) => {
      cancelTimeout();
      link.onMessage = () => turnAway('malformed', 'The client sent a message before it was let in.');
      this.greet(gameName, link, bytes, origin, () => isOpen).catch((error) =>
        turnAway(...this.explain(gameName, error)),
      );
    };
  }

  /** The public rooms that have a place. */
  openRooms(): OpenRoom[] {
    return [...this.openers.keys()].filter(isOpenToAll).map(({ settings: { game, code }, size }) => ({
      game: game.name,
      code,
      players: size,
      max: game.players.max,
    }));
  }

  counts(): { rooms: number; players: number } {
    let players = 0;
    for (const room of this.openers.keys()) players += room.size;
    return { rooms: this.openers.size, players };
  }

  /** The room with this code, for tests and tools that look inside. */
  room(gameName: string, code: string): Room | undefined {
    return this.halls.get(gameName)?.rooms.get(code);
  }

  /** Hosts a game, ending the rooms of any earlier one of its name. */
  replace(hosted: HostedGame): void {
    const rooms = this.halls.get(hosted.game.name)?.rooms.values() ?? [];
    for (const room of rooms) room.close('version', 'The game has been updated. Reload the page to play it.');
    this.halls.set(hosted.game.name, { ...hosted, rules: rulesHash(hosted.game), rooms: new Map() });
  }

  /** Ends every room, and waits for the hooks that this sets off. */
  async close(): Promise<void> {
    this.isClosed = true;
    for (const room of this.openers.keys()) room.close('shutdown', 'The server was shut down.');
    await this.hooks.settle();
  }

  private async greet(
    gameName: string,
    link: Link,
    bytes: Uint8Array,
    origin: Origin,
    isOpen: () => boolean,
  ): Promise<void> {
    const hello = decodeHello(bytes);
    const hall = this.halls.get(gameName);
    if (!hall) throw new Refused('gone', 'This server does not have that game.');
    const outdated = new Refused(
      'version',
      'This page has another version of the game than the server. Reload it.',
    );
    if (hello?.rules !== hall.rules) throw outdated;
    const code = normaliseCode(hello.room);
    if (hello.seat && hall.rooms.get(code)?.rejoin(link, hello.seat, origin.pageUrl)) return;

    const request = { token: hello.token, name: hello.name, room: code, address: origin.address };
    const admission = hall.hooks?.admit
      ? await this.hooks.admit(gameName, hall.hooks, request)
      : { identity: undefined };
    if (!isOpen()) return;
    if ('refuse' in admission) throw new Refused('denied', admission.refuse);
    if (this.isClosed) throw new Refused('shutdown', 'The server is shutting down.');
    if (this.halls.get(gameName) !== hall) throw outdated;
    const name = String(admission.name ?? hello.name);
    this.findRoom(hall, code, hello, origin).join(link, {
      name,
      identity: admission.identity,
      pageUrl: origin.pageUrl,
    });
  }

  private findRoom(hall: Hall, code: string, hello: Hello, origin: Origin): Room {
    if (code === NEW_ROOM) return this.open(hall, origin, true, parseOptions(hall.game, hello.options));
    if (code === '') {
      let fullest: Room | undefined;
      for (const room of hall.rooms.values())
        if (isOpenToAll(room) && room.size > (fullest?.size ?? 0)) fullest = room;
      return fullest ?? this.open(hall, origin, false, resolveOptions(hall.game));
    }
    if (this.guesses.isSpent(origin.address, this.settings.timers.now())) {
      throw new Refused(
        'guesses',
        'Too many wrong room codes came from your address. Try again in a minute.',
      );
    }
    const room = hall.rooms.get(code);
    if (!room) {
      this.guesses.countWrong(origin.address, code);
      throw new Refused('gone', 'That room has closed, or its code is mistyped.');
    }
    if (hello.seat) throw new Refused('seat', 'Your seat in that room is no longer held.');
    if (room.isFull) throw new Refused('full', 'That room is full.');
    return room;
  }

  private open({ game, hooks = {}, rooms }: Hall, origin: Origin, isPrivate: boolean, options: Struct): Room {
    const { timers, log, maxRooms, randomBytes, onTick } = this.settings;
    if (this.openers.size >= maxRooms)
      throw new Refused('busy', 'The server has as many rooms as it allows.');
    const opened = [...this.openers.values()].filter((address) => address === origin.address).length;
    if (opened >= MAX_ROOMS_PER_ADDRESS && !origin.isLocal) {
      throw new Refused('busy', 'Your address has opened as many rooms as the server allows.');
    }
    let code = codeFrom(randomBytes(CODE_WORDS));
    while (rooms.has(code)) code = codeFrom(randomBytes(CODE_WORDS));
    const room: Room = new Room({
      game,
      code,
      isPrivate,
      options,
      timers,
      log,
      newSecret: () =>
        Array.from(randomBytes(SECRET_BYTES), (byte) => byte.toString(16).padStart(2, '0')).join(''),
      listener: {
        ...this.hooks.listenerFor(game.name, hooks, () => room),
        ticked: (durationMs) => onTick?.(game.name, durationMs, room),
        closed: () => {
          rooms.delete(code);
          this.openers.delete(room);
        },
      },
    });
    rooms.set(code, room);
    this.openers.set(room, origin.address);
    return room;
  }

  private explain(game: string, error: unknown): [RefusalReason, string] {
    if (error instanceof Refused) return [error.reason, error.message];
    if (error instanceof WireError)
      return ['malformed', `The server could not read the hello: ${error.message}.`];
    const place = error instanceof RulesError ? { system: error.system, tick: error.tick } : {};
    this.settings.log.error({ game, ...place, err: error }, 'A room could not be opened');
    return ['crashed', "The match could not start because of a fault in the game's rules."];
  }
}

const isOpenToAll = (room: Room): boolean => !room.settings.isPrivate && !room.isFull;

function parseOptions(game: AnyGame, json: string): Struct {
  try {
    return resolveOptions(game, JSON.parse(json || '{}'));
  } catch (error) {
    throw new Refused('malformed', `The room's options were refused. ${(error as Error).message}`);
  }
}
