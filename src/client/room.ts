import type { Cancel } from '../net/clock.ts';
import type { Link } from '../net/link.ts';
import { MAX_NAME_LENGTH, rulesHash, sendSignal, type Welcome } from '../net/protocol.ts';
import type { Seat, SentEvent } from '../net/replication/reliable.ts';
import { type Entity, NONE, type Player } from '../sim/fields.ts';
import { type Game, resolveOptions } from '../sim/game.ts';
import type { ComponentName, InputOf, OptionsOf, Schema, Values } from '../sim/schema.ts';
import { State } from '../sim/state.ts';
import { checkValues, mapEntities, type Struct } from '../sim/values.ts';
import type { ViewOf } from '../sim/world-types.ts';
import type { Clock } from './clock.ts';
import { Connector, type Net, type Notice, type Ticket } from './connector.ts';
import { type Invitation, invitationTo } from './invitation.ts';
import { Listeners } from './listeners.ts';
import { Outbox } from './outbox.ts';
import { Replica } from './replica.ts';
import { Scene } from './scene.ts';

/** `waiting` is for more players; `finished` lasts until the room starts the next match. */
export type Phase = 'connecting' | 'waiting' | 'playing' | 'finished' | 'reconnecting' | 'closed';

export interface Status {
  phase: Phase;
  net: Net;
  /** The room's code. Solo play has none. */
  room: string | null;
  /** The people who hold a seat. Bots do not count. */
  players: number;
  tick: number;
}

/** What a client brings to a room, on any platform. */
export interface JoinOptions<S extends Schema> {
  /** Read once for each tick. Values are clamped and rounded to the declared input. */
  input?(): Partial<InputOf<S>>;
  name?: string;
  /** Passed to the game's `admit` hook. */
  token?: string;
  /** For solo play, and for a private room that this client opens. */
  options?: Partial<OptionsOf<S>>;
}

export interface RoomSettings<S extends Schema> extends JoinOptions<S> {
  readonly clock: Clock;
  dialServer?(): Link;
  dialSolo?(): Link;
  /** The address that invitations lead to, given the one that the server suggests, if any. */
  pageUrl?(suggested: string): string;
}

/** A player's place in a game. It stays the same object through reconnections, rematches and fallbacks. */
export class Room<S extends Schema = Schema> {
  readonly clock: Clock;
  /** The taken seats, in ascending order. A bot's name is empty. */
  roster: readonly Seat[] = [];
  /** The round trip to the server, as it last measured it. */
  pingMs = 0;
  /** @internal */
  replica: Replica | undefined;
  private readonly game: Game<S>;
  private readonly settings: RoomSettings<S>;
  private readonly connector: Connector;
  private readonly scene: Scene;
  private readonly outbox = new Outbox();
  private readonly changes = new Listeners<[]>();
  private readonly states = new Listeners<[]>();
  private readonly events = new Listeners<[SentEvent]>();
  private readonly frames = new Listeners<[ViewOf<S>, number]>();
  private welcome: Welcome | undefined;
  private hasState = false;
  private stopFrames: Cancel | undefined;

  /** @internal Use `play`, or `connect` from `tickwork/testing`. */
  constructor(game: Game<S>, settings: RoomSettings<S>) {
    const { clock, name = '', token = '', options = {} } = settings;
    this.game = game;
    this.settings = settings;
    this.clock = clock;
    this.scene = new Scene(State.create(game, resolveOptions(game, options), 'belief'));
    this.connector = new Connector({
      timers: clock,
      hello: {
        rules: rulesHash(game),
        name: name.slice(0, MAX_NAME_LENGTH),
        token,
        options: JSON.stringify(options),
      },
      dialServer: settings.dialServer,
      dialSolo: settings.dialSolo,
      onWelcome: (link, welcome, isNewLink) => this.enter(link, welcome, isNewLink),
      onFrame: (link, bytes) => this.receive(link, bytes),
      onChange: () => this.changes.call(),
    });
  }

  /** The world to draw: others interpolated, the player's own avatar predicted. */
  get view(): ViewOf<S> {
    return this.scene.world as unknown as ViewOf<S>;
  }

  get phase(): Phase {
    const { state } = this.connector;
    if (state !== 'connected') return state;
    return this.hasState ? (this.replica as Replica).mirror.state.stage : 'connecting';
  }

  /** `solo` also after a fallback, when `notice` says why. */
  get net(): Net {
    return this.connector.net;
  }

  get notice(): Notice | undefined {
    return this.connector.notice;
  }

  get code(): string | undefined {
    return this.net === 'server' ? this.welcome?.room || undefined : undefined;
  }

  get isPrivate(): boolean {
    return this.code !== undefined && this.welcome?.isPrivate === true;
  }

  /** A link that brings others into this room. Solo play has none. */
  get invitation(): Invitation | undefined {
    const page = this.settings.pageUrl?.(this.welcome?.pageUrl ?? '');
    return page && this.code ? invitationTo(page, this.code) : undefined;
  }

  get player(): Player {
    return this.welcome?.player ?? NONE;
  }

  /** The player's own entity in `view`, or `NONE`. */
  get avatar(): Entity {
    return this.scene.world.avatar(this.player);
  }

  /** @internal */
  get ticket(): Ticket | undefined {
    return this.code && this.welcome ? { room: this.code, seat: this.welcome.seat } : undefined;
  }

  status(): Status {
    const players = this.roster.filter(({ kind }) => kind !== 'bot').length;
    return { phase: this.phase, net: this.net, room: this.code ?? null, players, tick: this.view.tick };
  }

  /** Samples input and brings `view` up to now. Call it once a frame from a loop of your own. */
  update(): ViewOf<S> {
    if (this.connector.state === 'connected') this.replica?.update(this.clock.now());
    return this.view;
  }

  /** Draws in the engine's frame loop, which calls `update` for you. */
  onFrame(draw: (view: ViewOf<S>, elapsedMs: number) => void): Cancel {
    const cancel = this.frames.add(draw);
    let lastMs = this.clock.now();
    this.stopFrames ??= this.clock.onFrame(() => {
      const elapsedMs = this.clock.now() - lastMs;
      lastMs += elapsedMs;
      this.frames.call(this.update(), elapsedMs);
    });
    return () => {
      cancel();
      if (this.frames.isEmpty) this.stopLoop();
    };
  }

  /** Hears each event once, as the view reaches it. The player's own come at once, predicted. */
  on<K extends keyof S['events'] & string>(name: K, hear: (data: Values<S['events'][K]>) => void): Cancel {
    const fields = this.game.schema.events[name];
    if (!fields) throw new Error(`There is no event "${name}". Declare it under "events".`);
    const ifInView = (entity: Entity): Entity => (this.view.exists(entity) ? entity : NONE);
    return this.events.add((event) => {
      if (event.name === name) hear(mapEntities(fields, event.data, ifInView) as Values<S['events'][K]>);
    });
  }

  /** Hears of each entity with this component that comes into view, starting with those there now. */
  onEnter(component: ComponentName<S>, hear: (entity: Entity) => void): Cancel {
    return this.scene.watch('enter', component, hear);
  }

  /** Hears of each that is destroyed, goes out of sight or loses the component, while it can still be read. */
  onLeave(component: ComponentName<S>, hear: (entity: Entity) => void): Cancel {
    return this.scene.watch('leave', component, hear);
  }

  /** Hears when a state from the server reaches the view. It needs no frame loop. */
  onState(hear: () => void): Cancel {
    return this.states.add(hear);
  }

  /** Hears when the phase, the room, the roster or the notice changes. */
  onChange(hear: () => void): Cancel {
    return this.changes.add(hear);
  }

  /** Sends a command. It runs once, in order, even if the connection drops and returns. */
  send<K extends keyof S['commands'] & string>(name: K, args: Values<S['commands'][K]>): void {
    const fields = this.game.schema.commands[name];
    if (!fields) throw new Error(`There is no command "${name}". Declare it under "commands".`);
    checkValues(fields, args as Struct, `The command "${name}"`);
    if (!this.replica || this.phase === 'closed')
      throw new Error(`"${name}" cannot be sent: this client is in no room.`);
    this.outbox.add(
      this.replica.messages.encodeCommand(this.view.tick, name, args as Struct),
      this.connector.link,
    );
  }

  /** Gives up this seat for one in another room: a code, `new` for a private room, or nothing for quick play. */
  join(room = ''): void {
    this.connector.start('server', room);
  }

  /** Gives up the seat at once, and stops the frame loop. */
  leave(): void {
    this.stopLoop();
    this.connector.close();
  }

  /** @internal */
  start(net: Net, room: string, ticket?: Ticket): void {
    this.connector.start(net, room, ticket);
  }

  /** @internal Resolves at the first state, and rejects if the room closes before that. */
  ready(): Promise<this> {
    return new Promise((resolve, reject) => {
      const check = (): void => {
        if (this.phase === 'connecting' || this.phase === 'reconnecting') return;
        cancel();
        if (this.phase !== 'closed') resolve(this);
        else reject(new Error(this.notice?.message ?? 'The room was left.', { cause: this.notice }));
      };
      const cancel = this.onChange(check);
      check();
    });
  }

  private stopLoop(): void {
    this.stopFrames?.();
    this.stopFrames = undefined;
  }

  private enter(link: Link, welcome: Welcome, isNewLink: boolean): void {
    if (welcome.seat !== this.welcome?.seat) this.outbox.restart(welcome.commands);
    else if (isNewLink) this.outbox.resume(link, welcome.commands);
    this.welcome = welcome;
    this.hasState = false;
    const host = {
      game: this.game,
      scene: this.scene,
      readInput: this.settings.input,
      onEvent: (event: SentEvent) => this.events.call(event),
      onState: () => this.states.call(),
    };
    this.replica = new Replica(host, link, welcome);
  }

  private receive(link: Link, bytes: Uint8Array): void {
    const replica = this.replica as Replica;
    const { phase } = this;
    const news = replica.mirror.apply(bytes);
    if (news.probe !== undefined) {
      this.pingMs = news.probe;
      this.outbox.answeringProbe();
      sendSignal(link, 'answer');
    }
    if (news.seats.length > 0) this.roster = withSeats(this.hasState ? this.roster : [], news.seats);
    this.hasState = true;
    replica.received(news, this.clock.now());
    if (news.seats.length > 0 || phase !== this.phase) this.changes.call();
  }
}

function withSeats(roster: readonly Seat[], changed: readonly Seat[]): Seat[] {
  const seats = new Map([...roster, ...changed].map((seat) => [seat.player, seat]));
  return [...seats.values()].filter(({ kind }) => kind !== 'empty').sort((a, b) => a.player - b.player);
}
