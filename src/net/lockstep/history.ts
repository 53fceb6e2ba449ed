import type { Difference } from '../../sim/diff.ts';
import { NONE } from '../../sim/fields.ts';
import type { State } from '../../sim/state.ts';
import { Stepper, type TickInput } from '../../sim/step.ts';
import type { World } from '../../sim/world.ts';
import { compare, firstDifference, worldFrom } from './compare.ts';
import { FINDING, type Finding, NO_FINDING } from './packets.ts';

const KEEP_SECONDS = 6;
const MAX_BYTES = 48 * 1024 * 1024;

interface Entry {
  tick: number;
  input: TickInput;
  readonly bytes: Uint8Array;
}

/**
 * The last few seconds of confirmed states. They are kept, not worked out again, because rules that are not
 * deterministic would not give the same state twice.
 */
export class History {
  private readonly state: State;
  private readonly entries: (Entry | undefined)[];

  constructor(state: State) {
    const length = Math.min(KEEP_SECONDS * state.game.tickRate, Math.floor(MAX_BYTES / state.bytes.length));
    this.state = state;
    this.entries = new Array(Math.max(2, length));
  }

  /** Keeps the present state as that after `tick`, which ran `input`. */
  keep(tick: number, input: TickInput = {}): void {
    const slot = tick % this.entries.length;
    const bytes = this.entries[slot]?.bytes ?? new Uint8Array(this.state.bytes.length);
    bytes.set(this.state.bytes);
    this.entries[slot] = { tick, input, bytes };
  }

  at(tick: number): Entry | undefined {
    const entry = this.entries[tick % this.entries.length];
    return entry?.tick === tick ? entry : undefined;
  }

  forget(): void {
    for (const entry of this.entries) if (entry) entry.tick = NONE;
  }

  /** Says where our state after `tick` differs from the agreed one, and which system wrote there. */
  explain(tick: number, agreed: Uint8Array): Finding {
    const ours = this.at(tick);
    if (!ours) return NO_FINDING;
    const first = firstDifference(this.worldOf(agreed), this.worldOf(ours.bytes));
    if (!first) return NO_FINDING;
    const before = this.at(tick - 1);
    const clip = (key: keyof typeof FINDING, text: string): string => text.slice(0, FINDING[key].capacity);
    return {
      entity: first.entity ?? NONE,
      component: clip('component', first.component),
      field: clip('field', first.field),
      expected: clip('expected', JSON.stringify(first.left) ?? ''),
      actual: clip('actual', JSON.stringify(first.right) ?? ''),
      system: clip('system', before ? this.blame(before.bytes, ours.input, first) : ''),
    };
  }

  /**
   * Runs the tick twice more. The first system after which the two runs differ is at fault. If they never
   * do, the fault depends on the machine, and the best guess is the last system to write that field.
   */
  private blame(before: Uint8Array, input: TickInput, place: Difference): string {
    const [first, second] = [this.trace(before, input), this.trace(before, input)];
    const parted = first.find(({ hash }, at) => hash !== second[at]?.hash);
    if (parted) return parted.part;
    const isThere = ({ component, field, entity }: Difference): boolean =>
      component === place.component && field === place.field && entity === place.entity;
    const [previous, next] = [this.worldOf(before), this.worldOf(before)];
    let writer = '';
    this.run(next, input, (part) => {
      if (compare(previous, next).some(isThere)) writer = part;
      previous.state.restore(next.state.bytes);
    });
    return writer;
  }

  private trace(before: Uint8Array, input: TickInput): { part: string; hash: number }[] {
    const world = this.worldOf(before);
    const steps: { part: string; hash: number }[] = [];
    this.run(world, input, (part) => steps.push({ part, hash: world.state.hash() }));
    return steps;
  }

  private run(world: World, input: TickInput, afterEach: (part: string) => void): void {
    const stepper = new Stepper(world);
    stepper.afterEach = afterEach;
    stepper.step(input);
  }

  private worldOf(bytes: Uint8Array): World {
    return worldFrom(this.state, bytes);
  }
}
