import { randomBytes, randomUUID } from 'node:crypto';
import type { WebSocket } from 'ws';
import type { Net } from '../../../client/connector.ts';
import { GameClock } from '../../../client/game-clock.ts';
import type { Timers } from '../../../net/clock.ts';
import type { Link, Log } from '../../../net/link.ts';
import { takeAction } from '../../../net/room/actions.ts';
import type { Room } from '../../../net/room/room.ts';
import { hostSolo } from '../../../net/room/solo.ts';
import type { Party } from '../../../net/room/talk.ts';
import { type HostedGame, Matchmaker } from '../../../server/matchmaker.ts';
import { createRandom } from '../../../sim/random.ts';
import type { Struct } from '../../../sim/values.ts';
import { type Conditions, Wire } from '../../../testing/wire.ts';
import { MatchWatch } from './match-watch.ts';
import { punctualClock } from './punctual-clock.ts';

const MAX_ROOMS = 8;
const ORIGIN = { address: 'dev page', isLocal: true };

export interface DevRoomSettings {
  readonly hosted: HostedGame;
  readonly net: Net;
  /** Read for each message, so a change acts at once. */
  readonly conditions: Conditions;
  readonly log: Log;
  /** An earlier room's people. Once as many are in the lobby, the match starts with its options and bots. */
  readonly party: Party | undefined;
}

/** A dev page's room. It has a matchmaker and a time of its own, so that a pause touches no other room. */
export class DevRoom {
  readonly id = randomUUID();
  readonly time = new GameClock(punctualClock);
  /** The match that is being played, or else the last. */
  watch: MatchWatch | undefined;
  matches = 0;
  /** The people as the last match began. */
  party: Party | undefined;
  readonly #settings: DevRoomSettings;
  readonly #timers: Timers;
  readonly #matchmaker: Matchmaker;
  readonly #sockets = new Set<WebSocket>();
  #code: string | undefined;
  #soloRoom: Room | undefined;
  #hasFailed = false;
  #awaitedParty: Party | undefined;

  constructor(settings: DevRoomSettings) {
    this.#settings = settings;
    this.party = this.#awaitedParty = settings.party;
    this.#timers = {
      now: () => this.time.now(),
      after: (delayMs, task) =>
        this.time.after(delayMs, () => {
          task();
          this.#observe();
        }),
    };
    const { hosted, log } = settings;
    this.#matchmaker = new Matchmaker({
      games: [hosted],
      timers: this.#timers,
      maxRooms: MAX_ROOMS,
      log,
      randomBytes,
    });
  }

  get room(): Room | undefined {
    return this.#soloRoom ?? this.#matchmaker.room(this.#settings.hosted.game.name, this.#code ?? '');
  }

  /** The room's code. It goes through the relay, so that all its traffic and its time are here. */
  open(hasLobby: boolean, options: Struct): string {
    const { hosted, net: mode } = this.#settings;
    if (mode === 'solo') return '';
    const recipe = { mode, hasLobby, options, isPrivate: true, isPeerToPeer: false };
    this.#code ??= this.#matchmaker.reserve(hosted.game.name, recipe, ORIGIN);
    return this.#code;
  }

  admit(socket: WebSocket): void {
    const { hosted, net, conditions } = this.#settings;
    const wire = new Wire(
      this.#timers,
      createRandom(randomUUID()),
      net === 'solo' ? {} : conditions,
      'forget',
    );
    this.#sockets.add(socket);
    socket.on('message', (bytes: Buffer) => {
      this.#count('from players', bytes);
      wire.client.send(new Uint8Array(bytes));
    });
    socket.on('close', () => this.#sockets.delete(socket) && wire.client.close());
    wire.client.onMessage = (bytes) => {
      this.#count('to players', bytes);
      socket.send(bytes);
    };
    wire.client.onClose = () => socket.close();
    if (net === 'solo') this.#hostSolo(wire.server);
    else this.#matchmaker.accept(hosted.game.name, wire.server, ORIGIN);
  }

  /** While paused, lets time pass until one more tick has run. Returns how long that took. */
  step(): number {
    const tick = this.watch?.past.lastTick;
    // A finished match runs no ticks.
    const limitMs = 2000 / this.#settings.hosted.game.tickRate;
    let elapsedMs = 0;
    for (; elapsedMs < limitMs && this.watch?.past.lastTick === tick; elapsedMs++) this.time.advance(1);
    return elapsedMs;
  }

  async close(): Promise<void> {
    this.time.resume();
    for (const socket of this.#sockets) socket.close();
    this.#soloRoom?.close('shutdown', 'The dev page has moved on.');
    await this.#matchmaker.close();
  }

  /** The first message holds what the page would have given its worker. */
  #hostSolo(link: Link): void {
    const { hosted, log } = this.#settings;
    link.onMessage = (bytes) => {
      const { start, ...solo } = JSON.parse(new TextDecoder().decode(bytes));
      const settings = { ...solo, start: start && Uint8Array.from(start), isPeerToPeer: false };
      this.#soloRoom?.close('gone', 'Another solo match has begun.');
      this.#soloRoom = hostSolo(hosted.game, link, this.#timers, log, settings);
    };
  }

  #count(direction: string, bytes: Uint8Array): void {
    if (!this.watch?.sharesState) this.watch?.countBytes(direction, bytes.length);
  }

  /** Whatever the new rules decline is told to the host, who is left in the lobby. */
  #passLobby(room: Room): void {
    const party = this.#awaitedParty;
    if (!party || room.lobby.members.size < party.members.length) return;
    this.#awaitedParty = undefined;
    const [host] = room.members;
    takeAction(room, host, { name: 'options', json: JSON.stringify(party.options) });
    for (const { player } of party.bots) takeAction(room, host, { name: 'addBot', player });
    for (const member of room.members) member.isReady = true;
    takeAction(room, host, { name: 'start' });
  }

  #observe(): void {
    const { room } = this;
    if (!room || this.#hasFailed) return;
    try {
      if (room.lobby.isOpen) this.#passLobby(room);
      if (!room.match) return;
      if (room.match !== this.watch?.match) {
        this.watch = new MatchWatch(room.match, room.settings.start);
        this.matches++;
        this.party = room.lobby.describe();
      }
      this.watch.catchUp();
    } catch (err) {
      this.#hasFailed = true;
      this.#settings.log.error({ err }, 'The rules failed');
    }
  }
}
