import { RulesError } from '../../sim/step.ts';
import type { GameEvent } from '../../sim/world.ts';
import { type Cancel, type Timers, ticker } from '../clock.ts';
import type { Link, Log } from '../link.ts';
import { type Desync, MAX_SEATS } from '../lockstep/packets.ts';
import { type ClientMessage, encodeNews, type RefusalReason } from '../protocol.ts';
import { WireError } from '../wire/bits.ts';
import { Connection } from './connection.ts';
import { fileFor } from './downloads.ts';
import { Declined, Lobby, type LobbySettings } from './lobby.ts';
import type { Match } from './match.ts';
import { type Applicant, cleanText, type Member } from './member.ts';
import { RelayedMatch } from './relayed-match.ts';
import { ServerMatch } from './server-match.ts';
import type { Action, IceServer, News } from './talk.ts';
import { CRASH_MESSAGE, INTERMISSION_MS, SEAT_HOLD_MS } from './terms.ts';

/** Messages a second that a client may send, beyond one for each tick. */
const SPARE_MESSAGES_PER_SECOND = 60;
/** Lists of people and their chat go to everyone, which suits only a room of about this size. */
const MAX_PARTY = 64;
const TEND_MS = 125;
const PINGS_MS = 2000;
const DOWNLOAD_COST = 25;

/** What a room tells its host. The first five concern a match that the room runs itself. None may throw. */
export interface RoomListener {
  joined?(match: ServerMatch, member: Member): void;
  /** Before the world lets go of what the player owns. */
  left?(match: ServerMatch, member: Member): void;
  event?(match: ServerMatch, event: GameEvent): void;
  /** Once for each match: when it finishes, or when the room closes before that. */
  ended?(match: ServerMatch): void;
  ticked?(match: ServerMatch, durationMs: number): void;
  desynced?(desync: Desync): void;
  closed?(): void;
}

export interface RoomSettings extends LobbySettings {
  readonly code: string;
  readonly isPeerToPeer: boolean;
  readonly iceServers?: readonly IceServer[];
  readonly timers: Timers;
  readonly log: Log;
  /** An unguessable string of at most 64 characters, for a member's token. */
  newSecret(): string;
  /** Each match's seed. The default is a new secret. */
  newSeed?(): string;
  /** For solo play: the snapshot that the first match starts from. */
  readonly start?: Uint8Array;
  /** For a room in the player's own worker: no limit applies. */
  readonly isTrusted?: boolean;
  readonly listener?: RoomListener;
}

/** Keeps its members' links and places through one match after another. It closes when all have left. */
export class Room {
  readonly settings: RoomSettings;
  readonly lobby: Lobby;
  match: Match | undefined;
  private lastMatch: Match | undefined;
  private readonly cancels: Cancel[];
  private cancelIntermission: Cancel | undefined;
  private matches = 0;
  private epochs = 0;
  private isRecording = false;
  private isClosed = false;

  /** Throws a `RulesError` if the game's `setup` does. */
  constructor(settings: RoomSettings) {
    const { timers, hasLobby } = settings;
    this.settings = settings;
    this.lobby = new Lobby(settings);
    if (!hasLobby) this.startMatch();
    this.cancels = [
      ticker(timers, TEND_MS, () => {
        for (const { connection } of this.members) connection?.tend(timers.now(), !this.serverMatch);
      }),
      ticker(timers, PINGS_MS, () => this.lobby.isOpen && this.announceParty()),
    ];
  }

  get members(): Iterable<Member> {
    return this.lobby.members.values();
  }

  get serverMatch(): ServerMatch | undefined {
    return this.match instanceof ServerMatch ? this.match : undefined;
  }

  /** Throws `Refused` if there is no place for this newcomer. */
  join(link: Link, applicant: Applicant): void {
    const member = this.lobby.admit(applicant, this.settings.newSecret());
    this.isRecording ||= applicant.wantsRecording === true;
    if (this.isRecording) this.serverMatch?.record();
    this.match?.joined(member);
    this.connect(member, link);
    if (this.serverMatch) this.settings.listener?.joined?.(this.serverMatch, member);
  }

  /** Gives a place back to whoever has its token, at once, even if its old link is still open. */
  rejoin(link: Link, token: string, pageUrl = ''): boolean {
    const member = [...this.members].find((candidate) => candidate.token === token);
    if (!member) return false;
    member.connection?.refuse('replaced', 'Your seat was taken over by another tab or device.');
    member.cancelHold?.();
    member.pageUrl = pageUrl;
    this.connect(member, link);
    return true;
  }

  close(reason: RefusalReason, message: string): void {
    if (this.isClosed) return;
    const { serverMatch, settings } = this;
    this.isClosed = true;
    for (const cancel of [...this.cancels, this.cancelIntermission]) cancel?.();
    this.match?.stop();
    if (serverMatch && !this.cancelIntermission) settings.listener?.ended?.(serverMatch);
    for (const member of this.members) {
      member.connection?.refuse(reason, message);
      this.release(member);
    }
    settings.listener?.closed?.();
  }

  private connect(member: Member, link: Link): void {
    const {
      game,
      mode,
      code,
      isPrivate,
      isPeerToPeer,
      iceServers = [],
      timers,
      log,
      isTrusted = false,
    } = this.settings;
    const { id, token, pageUrl, commands } = member;
    // A sequencing peer may speak to every other through the server.
    const messagesPerSecond =
      (game.tickRate + SPARE_MESSAGES_PER_SECOND) * (mode === 'server' ? 1 : MAX_SEATS);
    member.connection = new Connection(link, {
      timers,
      messagesPerSecond,
      isTrusted,
      onMessage: (message) => this.receive(member, message),
      onEnd: (left) => this.disconnect(member, left),
      onRefusal: (reason, message) =>
        log.info({ ...this.logFields(), player: member.player, reason }, message),
    });
    const place = { member: id, seat: token, pageUrl, commands, visit: ++member.visits };
    member.connection.tell({
      kind: 'welcome',
      room: code,
      isPrivate,
      mode,
      ...place,
      iceServers: isPeerToPeer ? iceServers : [],
    });
    this.announceParty();
    this.match?.connected(member);
  }

  private disconnect(member: Member, left: boolean): void {
    member.connection = undefined;
    if (this.isClosed) return;
    if (left) {
      this.remove(member);
    } else {
      this.match?.dropped(member);
      member.cancelHold = this.settings.timers.after(SEAT_HOLD_MS, () => this.remove(member));
      this.announceParty();
    }
  }

  private remove(member: Member): void {
    if (this.lobby.members.size === 1) {
      this.close('gone', 'Everyone has left the room.');
      return;
    }
    this.release(member);
    this.announceParty();
    this.match?.left(member);
  }

  private release(member: Member): void {
    member.cancelHold?.();
    if (this.serverMatch) this.settings.listener?.left?.(this.serverMatch, member);
    this.lobby.remove(member);
  }

  private receive(member: Member, message: ClientMessage): void {
    try {
      if (message.kind === 'command') member.commands++;
      if (message.kind !== 'action' || !this.act(member, message.action))
        this.match?.receive(member, message);
    } catch (error) {
      if (error instanceof WireError) throw error;
      if (!(error instanceof Declined) || message.kind !== 'action') this.fail(error);
      else member.connection?.tell({ kind: 'declined', action: message.action.name, message: error.message });
    }
  }

  /** Returns false for an action that is the match's business. */
  private act(member: Member, action: Action): boolean {
    if (['signal', 'standing', 'finished', 'desync'].includes(action.name)) return false;
    const { timers, isTrusted = false } = this.settings;
    const cost = action.name === 'download' ? DOWNLOAD_COST : 1;
    if (!member.actions.take(timers.now(), cost) && !isTrusted)
      throw new Declined('That was too fast. Try again in a moment.');
    if (action.name === 'chat') {
      this.chat(member, cleanText(action.text));
    } else if (action.name === 'download') {
      if (member.connection?.isSendingFile) throw new Declined('A download is already on its way.');
      member.connection?.sendFile(fileFor(action.kind, [this.match, this.lastMatch], isTrusted));
    } else if (action.name === 'kick') {
      const target = this.lobby.kick(member, action.member);
      if (target.connection) target.connection.refuse('kicked', 'The host removed you from this room.', true);
      else this.remove(target);
    } else {
      if (action.name === 'start') this.lobby.start(member);
      else this.lobby.act(member, action);
      this.announceParty();
      if (action.name === 'start') this.startMatch();
    }
    return true;
  }

  private chat(member: Member, text: string): void {
    if (!this.hasParty) throw new Declined('This room is too large for one chat.');
    if (this.lobby.isMuted(member)) throw new Declined('The host has muted you.');
    if (!member.chats.take(this.settings.timers.now()))
      throw new Declined('You are sending messages too fast.');
    if (text) this.broadcast({ kind: 'chat', member: member.id, name: member.name, text });
  }

  private get hasParty(): boolean {
    return this.lobby.seats <= MAX_PARTY || this.settings.hasLobby;
  }

  private announceParty(): void {
    if (this.hasParty) this.broadcast({ kind: 'party', party: this.lobby.describe() });
  }

  private broadcast(news: News): void {
    const bytes = encodeNews(news);
    for (const { connection } of this.members) connection?.link.send(bytes);
  }

  private startMatch(): void {
    const match = this.createMatch();
    this.match = match;
    if (this.isRecording) this.serverMatch?.record();
    for (const member of this.members) match.joined(member);
    for (const member of this.members) {
      if (member.connection) match.connected(member);
      else match.dropped(member);
      if (this.serverMatch) this.settings.listener?.joined?.(this.serverMatch, member);
    }
  }

  private createMatch(): Match {
    const {
      game,
      mode,
      timers,
      log,
      isPrivate,
      isPeerToPeer,
      listener,
      newSecret,
      newSeed = newSecret,
    } = this.settings;
    const { options, opening, members } = this.lobby;
    const number = ++this.matches;
    const common = {
      game,
      timers,
      number,
      seed: newSeed(),
      options,
      opening,
      members,
      onFinished: () => this.finish(),
      onFailure: (error: unknown) => this.fail(error),
    };
    if (mode === 'server') {
      const match: ServerMatch = new ServerMatch({
        ...common,
        start: number === 1 ? this.settings.start : undefined,
        onEvent: (event) => listener?.event?.(match, event),
        onTick: (durationMs) => listener?.ticked?.(match, durationMs),
      });
      return match;
    }
    const onDesync = (desync: Desync): void => {
      log.warn({ ...this.logFields(), desync }, 'Players disagreed on the state');
      listener?.desynced?.(desync);
    };
    return new RelayedMatch({
      ...common,
      isPeerToPeer,
      isPublic: !isPrivate,
      nextEpoch: () => ++this.epochs,
      onDesync,
    });
  }

  private finish(): void {
    const { timers, hasLobby, listener } = this.settings;
    if (this.serverMatch) listener?.ended?.(this.serverMatch);
    this.cancelIntermission = timers.after(INTERMISSION_MS, () => {
      this.match?.stop();
      [this.lastMatch, this.match, this.cancelIntermission] = [this.match, undefined, undefined];
      try {
        if (hasLobby) this.lobby.reopen();
        else this.startMatch();
        this.announceParty();
      } catch (error) {
        this.fail(error);
      }
    });
  }

  /** A fault in one room's rules ends that room, and no other. */
  private fail(error: unknown): void {
    const { system, tick } =
      error instanceof RulesError ? error : { system: 'the room', tick: this.serverMatch?.simulation.tick };
    this.settings.log.error(
      { ...this.logFields(), system, tick, err: error },
      `"${system}" failed on tick ${tick ?? '?'}`,
    );
    this.close('crashed', CRASH_MESSAGE);
  }

  /** A private room's code is its key, so logs get only its first word. */
  private logFields(): object {
    const { game, code, isPrivate } = this.settings;
    return { game: game.name, room: isPrivate ? `${code.split('-')[0]}-…` : code };
  }
}
