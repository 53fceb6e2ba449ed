import { NONE, type Player } from '../../sim/fields.ts';
import type { AnyGame } from '../../sim/game.ts';
import { RulesError } from '../../sim/step.ts';
import { checkValues, type Struct } from '../../sim/values.ts';
import type { GameEvent, Move } from '../../sim/world.ts';
import { type Cancel, type Timers, ticker } from '../clock.ts';
import type { Link, Log } from '../link.ts';
import { MAX_NAME_LENGTH, type RefusalReason } from '../protocol.ts';
import { Connection } from './connection.ts';
import { SEAT_HOLD_MS } from './limits.ts';
import { Match } from './match.ts';

export const CRASH_MESSAGE = "The match stopped because of a fault in the game's rules.";
/** How long a finished match stays on show before the room starts the next. */
const INTERMISSION_MS = 8000;

/** A person with a seat, connected or not. */
export interface Member {
  readonly player: Player;
  readonly name: string;
  /** What the game's `admit` hook returned. */
  readonly identity: unknown;
}

interface Seated extends Member {
  readonly token: string;
  pageUrl: string;
  /** How many commands have come from this seat, so that a client that returns knows which to repeat. */
  commands: number;
  connection: Connection | undefined;
  cancelHold: Cancel | undefined;
}

/** What a room tells its host. None of these may throw. */
export interface RoomListener {
  joined?(member: Member): void;
  /** Before the world lets go of what the player owns. */
  left?(member: Member): void;
  event?(event: GameEvent): void;
  /** Once for each match: when it finishes, or when the room closes before that. */
  ended?(): void;
  ticked?(durationMs: number): void;
  closed?(): void;
}

export interface RoomSettings {
  readonly game: AnyGame;
  readonly code: string;
  readonly isPrivate: boolean;
  /** Checked and complete. */
  readonly options: Struct;
  readonly timers: Timers;
  readonly log: Log;
  /** An unguessable string of at most 64 characters, for a seat's token. */
  newSecret(): string;
  /** Each match's seed. The default is a new secret. */
  newSeed?(): string;
  /** For a room in the player's own worker: no limit applies. */
  readonly isTrusted?: boolean;
  readonly listener?: RoomListener;
}

/** Seats people, runs their match on time, and starts another when it ends. It closes when all have left. */
export class Room {
  readonly settings: RoomSettings;
  /** Throws a `RulesError` from the constructor if the game's `setup` does. */
  match: Match;
  private readonly seats = new Map<Player, Seated>();
  private readonly stopTicking: Cancel;
  private cancelRematch: Cancel | undefined;
  private isClosed = false;

  constructor(settings: RoomSettings) {
    this.settings = settings;
    this.match = this.newMatch();
    this.stopTicking = ticker(settings.timers, 1000 / settings.game.tickRate, () => this.guarded(this.tick));
  }

  get members(): Member[] {
    return [...this.seats.values()].map(({ player, name, identity }) => ({ player, name, identity }));
  }

  get size(): number {
    return this.seats.size;
  }

  get isFull(): boolean {
    return this.seats.size >= this.settings.game.players.max;
  }

  /** Seats a newcomer. The room must not be full. */
  join(link: Link, { name = '', identity = undefined as unknown, pageUrl = '' }): void {
    let player = 0;
    while (this.seats.has(player)) player++;
    const seat: Seated = {
      player,
      name: cleanName(name) || `Player ${player + 1}`,
      identity,
      token: this.settings.newSecret(),
      pageUrl,
      commands: 0,
      connection: undefined,
      cancelHold: undefined,
    };
    this.seats.set(player, seat);
    this.match.submit({ type: 'join', player });
    this.connect(seat, link);
    this.settings.listener?.joined?.({ player, name: seat.name, identity });
  }

  /** Gives a seat back to whoever has its token, at once, even if its old link is still open. */
  rejoin(link: Link, token: string, pageUrl = ''): boolean {
    const seat = [...this.seats.values()].find((candidate) => candidate.token === token);
    if (!seat) return false;
    seat.connection?.refuse('replaced', 'Your seat was taken over by another tab or device.');
    seat.cancelHold?.();
    seat.pageUrl = pageUrl;
    this.match.submit({ type: 'return', player: seat.player });
    this.connect(seat, link);
    return true;
  }

  /** Sends one of the game's `serverCommands` into the world, on the next tick. */
  command(name: string, args: Struct): void {
    const fields = this.settings.game.schema.serverCommands[name];
    if (!fields) throw new Error(`There is no server command "${name}". Declare it under "serverCommands".`);
    checkValues(fields, args, `The command "${name}"`);
    this.match.submit({ type: 'command', player: NONE, name, args: { ...args } });
  }

  close(reason: RefusalReason, message: string): void {
    if (this.isClosed) return;
    const { listener } = this.settings;
    this.isClosed = true;
    this.stopTicking();
    if (this.cancelRematch) this.cancelRematch();
    else listener?.ended?.();
    for (const seat of this.seats.values()) {
      seat.connection?.refuse(reason, message);
      seat.cancelHold?.();
      this.release(seat);
    }
    listener?.closed?.();
  }

  private newMatch(): Match {
    const { game, options, newSeed = this.settings.newSecret } = this.settings;
    return new Match(game, options, newSeed(), (player) => this.seats.get(player)?.name ?? '');
  }

  private connect(seat: Seated, link: Link): void {
    const { game, timers, log, isTrusted = false } = this.settings;
    const { player } = seat;
    seat.connection = new Connection(link, {
      game,
      timers,
      isTrusted,
      onCommand: ({ name, args, seenTick }) => {
        seat.commands++;
        this.match.submit({ type: 'command', player, name, args, seenTick });
      },
      onEnd: (left) => this.disconnect(seat, left),
      onRefusal: (reason, message) => log.info({ ...this.logFields(), player, reason }, message),
    });
    this.welcome(seat);
  }

  private welcome({ connection, player, token, pageUrl, commands }: Seated): void {
    const { code, isPrivate, options } = this.settings;
    connection?.enter(this.match, {
      room: code,
      isPrivate,
      player,
      seat: token,
      options: JSON.stringify(options),
      pageUrl,
      commands,
    });
  }

  private disconnect(seat: Seated, left: boolean): void {
    seat.connection = undefined;
    if (this.isClosed) return;
    if (left) {
      this.leave(seat);
    } else {
      this.match.submit({ type: 'drop', player: seat.player });
      seat.cancelHold = this.settings.timers.after(SEAT_HOLD_MS, () => this.leave(seat));
    }
  }

  private leave(seat: Seated): void {
    if (this.seats.size === 1) {
      this.close('gone', 'Everyone has left the room.');
    } else {
      this.release(seat);
      this.match.submit({ type: 'leave', player: seat.player });
    }
  }

  private release({ player, name, identity }: Seated): void {
    this.settings.listener?.left?.({ player, name, identity });
    this.seats.delete(player);
  }

  private tick(): void {
    const { match } = this;
    const { timers, listener } = this.settings;
    const startMs = timers.now();
    const moves: Move[] = [];
    if (this.settings.game.move) {
      for (const { player, connection } of this.seats.values()) {
        if (connection) connection.inputs.drain(moves);
        else if (!this.settings.game.players.standIn) moves.push({ player, input: match.restInput });
      }
    }
    for (const event of match.step(moves)) listener?.event?.(event);
    if (match.prepareSend()) for (const { connection } of this.seats.values()) connection?.send(startMs);
    if (match.simulation.finished && !this.cancelRematch) {
      this.cancelRematch = timers.after(INTERMISSION_MS, () => this.guarded(this.rematch));
      listener?.ended?.();
    }
    listener?.ticked?.(timers.now() - startMs);
  }

  private rematch(): void {
    this.match = this.newMatch();
    this.cancelRematch = undefined;
    for (const seat of this.seats.values()) {
      this.match.submit({ type: 'join', player: seat.player });
      if (!seat.connection) this.match.submit({ type: 'drop', player: seat.player });
      this.welcome(seat);
    }
  }

  /** A fault in one room's rules ends that room, and no other. */
  private guarded(work: (this: Room) => void): void {
    try {
      work.call(this);
    } catch (error) {
      const system = error instanceof RulesError ? error.system : 'replication';
      const tick = error instanceof RulesError ? error.tick : this.match.tick;
      this.settings.log.error(
        { ...this.logFields(), system, tick, err: error },
        `"${system}" failed on tick ${tick}`,
      );
      this.close('crashed', CRASH_MESSAGE);
    }
  }

  /** A private room's code is its key, so logs get only its first word. */
  private logFields(): object {
    const { game, code, isPrivate } = this.settings;
    return { game: game.name, room: isPrivate ? `${code.split('-')[0]}-…` : code };
  }
}

/** Drops what could hide or reorder text around a name: control and direction characters. */
function cleanName(name: string): string {
  return name
    .replace(/[\p{Cc}\p{Bidi_Control}]/gu, '')
    .trim()
    .slice(0, MAX_NAME_LENGTH);
}
