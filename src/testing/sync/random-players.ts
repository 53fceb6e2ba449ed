import { type Field, type Fields, NONE, type Player } from '../../sim/fields.ts';
import type { AnyGame } from '../../sim/game.ts';
import type { Random } from '../../sim/random.ts';
import type { Command, SeatCommand, TickInput } from '../../sim/step.ts';
import { codeCount, fitInput, fromCode, fromNumber, type Struct } from '../../sim/values.ts';
import type { Move, World } from '../../sim/world.ts';

const USUAL_SEATS = 4;
/** About how long passes between one and the next. */
const WHIM_SECONDS = 0.5;
const COMMAND_SECONDS = 0.4;
const SEAT_CHANGE_SECONDS = 2;
const MAX_ITEMS = 8;
/** For a float that declares no range. */
const FLOAT_REACH = 1000;

/** Everything that enters one match: people who come, go and press anything, beside the game's own bots. */
export class RandomPlayers {
  private readonly world: World;
  private readonly game: AnyGame;
  private readonly random: Random;
  private readonly seats: Player[];
  private readonly whims = new Map<Player, Struct>();

  constructor(world: World, random: Random) {
    this.world = world;
    this.game = world.state.game;
    this.random = random;
    const { min, max } = this.game.players;
    this.seats = Array.from({ length: Math.min(max, Math.max(min, USUAL_SEATS)) }, (_, seat) => seat);
  }

  /** A match that nobody can join late would soon be empty, so its players stay until `isNearEnd`. */
  next(isNearEnd: boolean): TickInput {
    if (this.world.tick === 0) {
      const isBot = (player: Player): boolean => player % 2 === 1 && this.game.bot !== undefined;
      return { commands: this.seats.map((player) => ({ type: isBot(player) ? 'bot' : 'join', player })) };
    }
    const people = this.seats.filter((player) => this.world.seat(player) === 'human');
    const changes = this.happens(SEAT_CHANGE_SECONDS) ? this.changeSeat(isNearEnd) : [];
    const staying = people.filter((player) => player !== changes[0]?.player);
    return {
      commands: [...staying.flatMap((player) => this.command(player)), ...changes],
      moves: staying.map((player) => ({ player, input: this.whim(player) })),
    };
  }

  /** The same moves, as a peer might have guessed them wrongly. */
  misguess(moves: readonly Move[] = []): Move[] {
    return moves.map(({ player }) => ({ player, input: this.input(player) }));
  }

  private happens(everySeconds: number): boolean {
    return this.random.chance(1 / (everySeconds * this.game.tickRate));
  }

  private changeSeat(isNearEnd: boolean): SeatCommand[] {
    const player = this.random.pick(this.seats);
    const isOpen = this.game.players.lateJoin !== false;
    const kind = this.world.seat(player);
    if (kind === 'empty' || kind === 'bot') {
      const isForBot = kind === 'empty' && this.game.bot && this.random.chance(0.5);
      return isOpen ? [{ type: isForBot ? 'bot' : 'join', player }] : [];
    }
    if ((isOpen || isNearEnd) && this.random.chance(0.4)) return [{ type: 'leave', player }];
    return [{ type: kind === 'away' ? 'return' : 'drop', player }];
  }

  private command(player: Player): Command[] {
    const commands = Object.entries(this.game.schema.commands);
    if (commands.length === 0 || !this.happens(COMMAND_SECONDS)) return [];
    const [name, fields] = this.random.pick(commands);
    return [{ type: 'command', player, name, args: this.values(fields, player) }];
  }

  private whim(player: Player): Struct {
    const whim = (this.happens(WHIM_SECONDS) ? undefined : this.whims.get(player)) ?? this.input(player);
    this.whims.set(player, whim);
    return whim;
  }

  /** Controls at rest are what real players send most, and what divides by zero. */
  private input(player: Player): Struct {
    const { input } = this.game.schema;
    return fitInput(input, this.random.chance(0.1) ? {} : this.values(input, player));
  }

  private values(fields: Fields, player: Player): Struct {
    return Object.fromEntries(
      Object.entries(fields).map(([name, field]) => [name, this.value(field, player)]),
    );
  }

  private value(field: Field, player: Player): unknown {
    const { random, world } = this;
    const { kind, item, capacity } = field;
    if (item) {
      const length = random.int(0, Math.min(capacity, MAX_ITEMS));
      if (kind === 'text') return Array.from({ length }, () => random.pick('abc 12é')).join('');
      return Array.from({ length }, () => this.value(item, player));
    }
    if (kind === 'entity') {
      // Most handlers heed only an order for the sender's own.
      const isOwn = random.chance(0.5);
      const entities = world.query().filter((entity) => !isOwn || world.owner(entity) === player);
      return entities.length === 0 || random.chance(0.1) ? NONE : random.pick(entities);
    }
    if (field.step === 0) return Math.fround(random.range(-FLOAT_REACH, FLOAT_REACH));
    return fromNumber(field, fromCode(field, random.int(0, codeCount(field) - 1)));
  }
}
