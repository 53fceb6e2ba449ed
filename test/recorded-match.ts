import { type AnyGame, createRandom, type GameEvent, Simulation, type TickInput } from 'tickwork/sim';
import { Recorder } from '../src/net/replay/recorder.ts';
import { fitInput } from '../src/sim/values.ts';

const NAMES = ['Ada', 'Bob'];

/** Two people join on the first tick, and change their controls at random every so often. */
export function scriptedInput(game: AnyGame, tick: number): TickInput {
  const random = createRandom(Math.floor(tick / 8));
  const controls = () =>
    Object.entries(game.schema.input).map(([name, { min, max }]) => [name, random.range(min, max)]);
  return {
    commands: tick === 0 ? NAMES.map((_, player) => ({ type: 'join', player })) : [],
    moves: NAMES.map((_, player) => ({
      player,
      input: fitInput(game.schema.input, Object.fromEntries(controls())),
    })),
  };
}

/** A match of that script, recorded from `startTick` on. */
export class RecordedMatch {
  readonly simulation: Simulation;
  /** Every event so far. */
  readonly events: GameEvent[] = [];
  private readonly game: AnyGame;
  private readonly recorder: Recorder;

  constructor(game: AnyGame, { seed = 1, startTick = 0, maxBytes = Infinity, options = {} } = {}) {
    this.game = game;
    this.simulation = new Simulation(game, { seed, options });
    for (let tick = 0; tick < startTick; tick++) this.simulation.step(scriptedInput(game, tick));
    this.simulation.untyped.onEvent = (event) => this.events.push(event);
    this.recorder = new Recorder(this.simulation, { nameOf: (player) => NAMES[player] ?? '', maxBytes });
  }

  play(ticks: number): this {
    for (let count = 0; count < ticks; count++) {
      const input = scriptedInput(this.game, this.simulation.tick);
      const earlier = this.events.length;
      this.simulation.step(input);
      this.recorder.stepped(input, this.events.slice(earlier));
    }
    return this;
  }

  restore(snapshot: Uint8Array): this {
    this.simulation.restore(snapshot);
    this.recorder.restored();
    return this;
  }

  bytes(): Uint8Array {
    return this.recorder.bytes();
  }

  /** What running the log again should give. */
  result(): { ticks: number; hash: string } {
    return { ticks: this.simulation.tick, hash: this.simulation.hash().toString(16).padStart(8, '0') };
  }
}
