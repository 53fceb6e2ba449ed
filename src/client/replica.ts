import type { Link } from '../net/link.ts';
import { ClientMessages, type Welcome } from '../net/protocol.ts';
import { type FrameNews, Mirror } from '../net/replication/mirror.ts';
import type { SentEvent } from '../net/replication/reliable.ts';
import { type AnyGame, resolveOptions, sendTicks } from '../sim/game.ts';
import type { Struct } from '../sim/values.ts';
import { InputSender } from './input-sender.ts';
import { Predictor } from './predictor.ts';
import type { Scene } from './scene.ts';
import { TimeSync } from './time-sync.ts';
import { Timeline } from './timeline.ts';

/** With no `update` for this long, as in a hidden tab, states are shown as they arrive. */
const IDLE_MS = 500;

export interface ReplicaHost {
  readonly game: AnyGame;
  readonly scene: Scene;
  readonly readInput: (() => Struct) | undefined;
  onEvent(event: SentEvent): void;
  onState(): void;
}

/** A client's side of one match on one link: the latest state, the view of it, and the player's inputs. */
export class Replica {
  readonly mirror: Mirror;
  readonly messages: ClientMessages;
  readonly predictor: Predictor | undefined;
  private readonly host: ReplicaHost;
  private readonly sync: TimeSync;
  private readonly sender: InputSender;
  private readonly predictedEvents: SentEvent[] = [];
  private timeline: Timeline | undefined;
  private needsReconciling = false;
  private updatedAtMs = -Infinity;

  constructor(host: ReplicaHost, link: Link, { options, player }: Welcome) {
    const { game } = host;
    this.host = host;
    this.mirror = new Mirror(game, resolveOptions(game, JSON.parse(options)), player);
    this.messages = new ClientMessages(game, this.mirror.state.entities.capacity);
    this.sync = new TimeSync(game.tickRate, sendTicks(game));
    this.sender = new InputSender(game, link, this.messages);
    this.predictor = game.move && new Predictor(this.mirror, (event) => this.predictedEvents.push(event));
  }

  /** Passes on a frame that the mirror has taken. The first is shown at once. */
  received({ events }: FrameNews, nowMs: number): void {
    const { mirror, host } = this;
    const isIdle = !this.timeline || nowMs - this.updatedAtMs > IDLE_MS;
    this.sync.sample(mirror.state.tick, nowMs);
    this.needsReconciling = true;
    if (!this.timeline) host.scene.reset(mirror.state);
    this.timeline ??= new Timeline(host.scene, (due) => {
      for (const event of due) host.onEvent(event);
      host.onState();
    });
    this.timeline.add(mirror.state, this.withoutPredicted(events));
    if (isIdle) this.timeline.showReceived(Infinity);
  }

  update(nowMs: number): void {
    const { sync, predictor, timeline, host, sender } = this;
    if (!timeline) return;
    const elapsedMs = nowMs - this.updatedAtMs;
    this.updatedAtMs = nowMs;
    sync.advance(nowMs);
    timeline.seek(sync.viewTick);
    if (!predictor || !host.readInput) return;
    if (this.needsReconciling) predictor.reconcile();
    this.needsReconciling = false;
    sender.advance(sync.inputTicks, host.readInput, this.predict);
    predictor.draw(host.scene.world.state, sender.progress, elapsedMs);
    while (this.predictedEvents.length > 0) host.onEvent(this.predictedEvents.shift() as SentEvent);
  }

  private readonly predict = (input: Struct): number => {
    const predictor = this.predictor as Predictor;
    predictor.advance(input);
    return predictor.number;
  };

  private withoutPredicted(events: readonly SentEvent[]): readonly SentEvent[] {
    const { predictor } = this;
    if (!predictor || events.length === 0) return events;
    const numbers = new Set(events.flatMap(({ inputNumber }) => inputNumber ?? []));
    const unseen = new Set(
      [...numbers].flatMap((number) =>
        predictor.unseen(
          number,
          events.filter(({ inputNumber }) => inputNumber === number),
        ),
      ),
    );
    return events.filter((event) => event.inputNumber === undefined || unseen.has(event));
  }
}
