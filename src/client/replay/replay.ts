import { checkGameName } from '../../net/replay/read-file.ts';
import { openRecording } from '../../net/replay/recording.ts';
import type { Seat } from '../../net/replication/reliable.ts';
import { demand, isWhole, NONE, type Player } from '../../sim/fields.ts';
import type { Game } from '../../sim/game.ts';
import { clamp } from '../../sim/math.ts';
import type { Schema } from '../../sim/schema.ts';
import type { Stage, State } from '../../sim/state.ts';
import type { Clock } from '../clock.ts';
import { GameClock } from '../game-clock.ts';
import { Glides } from '../glides.ts';
import { MatchView } from '../match-view.ts';
import { pageClock } from '../page-clock.ts';
import { type Frame, Reel } from './reel.ts';

const MAX_SPEED = 64;
/** A longer wait for `update`, as in a hidden tab, counts as this long: playback goes on where it was left. */
const MAX_UPDATE_MS = 1000;

/** Opens a recording, paused at its start, under these rules or any later. It throws a `FileError` if it cannot. */
export function watchReplay<S extends Schema>(
  game: Game<S>,
  bytes: Uint8Array,
  { clock }: { clock?: Clock } = {},
): Replay<S> {
  return new Replay(game, bytes, clock ? new GameClock(clock) : pageClock);
}

/** A recording that is being watched. It runs none of the rules but those of who sees what. */
export class Replay<S extends Schema = Schema> extends MatchView<S> {
  /** The recorded match's, which may not be the present game's. */
  readonly tickRate: number;
  readonly firstTick: number;
  readonly lastTick: number;
  /** Why the recording ends before its match did, as a sentence to show, if it does. */
  readonly truncation: string | undefined;
  private readonly reel: Reel;
  private readonly glides = new Glides();
  /** The next frame without those who teleport, so that they wait for it and do not glide. */
  private readonly aim: State;
  private current: Frame | undefined;
  private upcoming: Frame | undefined;
  /** In ticks, with their fraction. */
  private position = 0;
  private updatedAtMs = 0;
  private settings = { isPlaying: false, speed: 1, viewpoint: NONE };

  /** @internal Use `watchReplay`. */
  constructor(game: Game<S>, bytes: Uint8Array, clock: GameClock) {
    const recording = openRecording(bytes);
    checkGameName('recording', recording.world.game, game.name);
    const reel = new Reel(game, recording);
    super(game, clock, reel.blank());
    this.tickRate = recording.world.tickRate;
    this.truncation = recording.truncation;
    this.reel = reel;
    this.firstTick = this.reel.stream.firstTick;
    this.lastTick = this.reel.stream.lastTick;
    this.aim = this.reel.blank();
    this.seek(this.firstTick);
  }

  get phase(): Stage {
    return this.scene.world.state.stage;
  }

  /** A recording starts before anyone has sat down, so there it gives those who are about to. */
  get roster(): readonly Seat[] {
    const { current, upcoming } = this;
    return (current?.state.tick === 0 && upcoming ? upcoming : current)?.roster ?? [];
  }

  get player(): Player {
    return this.viewpoint;
  }

  /** Where playback stands. `view.tick` is that of the frame before, as in a server room. */
  get tick(): number {
    return Math.floor(this.position);
  }

  get isTruncated(): boolean {
    return this.truncation !== undefined;
  }

  get isPlaying(): boolean {
    return this.settings.isPlaying;
  }

  get speed(): number {
    return this.settings.speed;
  }

  set speed(speed: number) {
    demand(speed > 0 && speed <= MAX_SPEED, `speed must be above 0 and at most ${MAX_SPEED}, not ${speed}.`);
    this.change({ speed });
  }

  /** A player, who sees only what the present rules let them, or `NONE` for everything. */
  get viewpoint(): Player {
    return this.settings.viewpoint;
  }

  set viewpoint(viewpoint: Player) {
    const last = this.scene.world.state.seats.count - 1;
    demand(
      isWhole(viewpoint, NONE, last),
      `viewpoint must be NONE or a seat from 0 to ${last}, not ${viewpoint}.`,
    );
    this.settings.viewpoint = viewpoint;
    this.seek(this.position);
  }

  /** At the end, it starts again. */
  play(): void {
    if (this.isPlaying) return;
    if (this.position === this.lastTick) this.seek(this.firstTick);
    this.updatedAtMs = this.clock.now();
    this.change({ isPlaying: true });
  }

  pause(): void {
    if (this.isPlaying) this.change({ isPlaying: false });
  }

  /** Goes to any tick at once. Entities enter and leave, and no events are heard. */
  seek(tick: number): void {
    demand(!Number.isNaN(Number(tick)), `seek takes a tick, not ${tick}.`);
    this.position = clamp(tick, this.firstTick, this.lastTick);
    this.updatedAtMs = this.clock.now();
    this.show(this.reel.seek(this.position, this.viewpoint));
    this.glide();
    this.changes.call();
  }

  protected advance(): void {
    if (!this.isPlaying) return;
    const elapsedMs = Math.min(this.clock.now() - this.updatedAtMs, MAX_UPDATE_MS);
    this.updatedAtMs = this.clock.now();
    this.position = Math.min(this.position + (elapsedMs / 1000) * this.tickRate * this.speed, this.lastTick);
    try {
      this.showDueFrames();
    } catch (error) {
      // A damaged frame is reported once, and not on every update.
      this.pause();
      throw error;
    }
    this.glide();
    if (this.position === this.lastTick) this.pause();
  }

  /** Pauses, and stops the frame loop. */
  close(): void {
    this.stopLoop();
    this.pause();
  }

  private change(changed: Partial<typeof this.settings>): void {
    Object.assign(this.settings, changed);
    this.changes.call();
  }

  private showDueFrames(): void {
    for (let frame = this.upcoming; frame; frame = this.upcoming) {
      // Nothing was recorded of the ticks that a cut passes over.
      if (frame.isCut) this.position = Math.max(this.position, frame.state.tick);
      if (frame.state.tick > this.position) return;
      const before = this.summary();
      this.show(frame);
      this.shown(frame.events);
      if (this.summary() !== before) this.changes.call();
    }
  }

  private summary(): string {
    return JSON.stringify([this.phase, this.roster]);
  }

  private show(frame: Frame): void {
    const { aim, scene } = this;
    this.current = frame;
    this.upcoming = undefined;
    const next = this.reel.next(this.viewpoint);
    this.upcoming = next;
    aim.restore((next && !next.isCut ? next : frame).state.bytes);
    for (const entity of next?.teleported ?? []) aim.doomed.add(entity);
    aim.flush();
    this.glides.plan(scene.world.state, frame.state, aim);
    // Last, because its listeners may seek.
    scene.show(frame.state);
  }

  private glide(): void {
    const { tick } = this.scene.world;
    if (this.upcoming) this.glides.apply((this.position - tick) / (this.upcoming.state.tick - tick));
  }
}
