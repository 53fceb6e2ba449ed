import type { Player } from '../sim/fields.ts';
import type { Game } from '../sim/game.ts';
import type { Schema, Values } from '../sim/schema.ts';
import type { ViewOf } from '../sim/world-types.ts';

export interface AdmitRequest {
  /** What the client gave `play` as `token`, or an empty string. */
  readonly token: string;
  /** The name that the client asked for. */
  readonly name: string;
  /** The code that the client gave, `new` for a private room, or an empty string for quick play. */
  readonly room: string;
  readonly address: string;
}

/** Lets a player in with a verified identity, and perhaps a name; or keeps them out, saying why. */
export type Admission<Identity> = { identity: Identity; name?: string } | { refuse: string };

export interface RoomMember<Identity = unknown> {
  readonly player: Player;
  readonly name: string;
  readonly identity: Identity;
}

/** A room as hooks see it, at the moment of the call. */
export interface HookRoom<S extends Schema = Schema, Identity = unknown> {
  readonly code: string;
  readonly isPrivate: boolean;
  /** The live world. Read it before the first `await`, except in `end`, when it no longer changes. */
  readonly world: ViewOf<S>;
  /** Whether the rules have ended the match. */
  readonly finished: boolean;
  readonly members: readonly RoomMember<Identity>[];
  command<K extends keyof S['serverCommands'] & string>(name: K, args: Values<S['serverCommands'][K]>): void;
}

export type EventOf<S extends Schema> = {
  [K in keyof S['events']]: { name: K; data: Values<S['events'][K]> };
}[keyof S['events']];

type Awaitable<Value> = Value | Promise<Value>;

/**
 * A game's server-side code. Hooks may be async. One that fails is logged, and harms no room. Only `admit`
 * is called for lockstep and rollback rooms, whose world the server does not have and could not trust.
 */
export interface ServerHooks<S extends Schema = Schema, Identity = unknown> {
  /** Without it, anyone may join. If it throws, or takes more than 5 seconds, the player is refused. */
  admit?(request: AdmitRequest): Awaitable<Admission<Identity>>;
  /** When a player enters a match: on arriving, and at the start of each later one. */
  join?(room: HookRoom<S, Identity>, member: RoomMember<Identity>): Awaitable<unknown>;
  /** When a player gives up a seat or does not return to it. What they own is still in the world. */
  leave?(room: HookRoom<S, Identity>, member: RoomMember<Identity>): Awaitable<unknown>;
  event?(room: HookRoom<S, Identity>, event: EventOf<S>): Awaitable<unknown>;
  /** Once for each match: when it finishes, or when its room closes before that. */
  end?(room: HookRoom<S, Identity>): Awaitable<unknown>;
}

/** Gives hooks the types of their game, and of the identity that `admit` returns. */
export function defineHooks<S extends Schema, Identity = undefined>(
  _game: Game<S>,
  hooks: ServerHooks<NoInfer<S>, Identity>,
): ServerHooks {
  return hooks as unknown as ServerHooks;
}
