import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { type Client, Room, Server } from '@colyseus/core';
import { Encoder, StateView } from '@colyseus/schema';
import { WebSocketTransport } from '@colyseus/ws-transport';
import {
  decide,
  keepInside,
  OBSERVERS,
  type Scene,
  STEP_X_PX,
  STEP_Y_PX,
  startOf,
  TICK_RATE,
} from '../crowd.ts';
import { moved } from '../meter.ts';
import type { Positions } from '../sides.ts';
import { InterestGrid } from './interest.ts';
import { type Form, type FormName, forms, keyOf, State, Walker } from './state.ts';

export { countNewSockets, measure } from '../meter.ts';

// All clients' patches of a tick share this buffer, and outgrowing it means encoding again.
Encoder.BUFFER_SIZE = 32 * 1024 * 1024;

let scene: Scene;
let form: Form;

class CrowdRoom extends Room {
  override state = new State();
  readonly #walkers: Walker[] = [];
  readonly #views: StateView[] = [];
  readonly #positions: Positions = { x: new Float32Array(scene.walkers), y: new Float32Array(scene.walkers) };
  readonly #headings = new Uint8Array(scene.walkers);
  readonly #grid = new InterestGrid(scene);
  #tick = 0;

  override onCreate(): void {
    this.onMessage('steer', (client, heading: number) => {
      this.#headings[client.userData] = heading;
    });
    this.setTimestep(() => this.#step(), 1000 / TICK_RATE);
    // One patch straight after each step, in place of a second timer.
    this.patchRate = null;
  }

  override onJoin(client: Client): void {
    const index = this.#walkers.length;
    const { x, y } = startOf(scene, index);
    this.#positions.x[index] = x;
    this.#positions.y[index] = y;
    this.#walkers.push(new Walker());
    this.state.walkers.set(keyOf(index), this.#walkers[index]);
    client.userData = index;
    client.view = new StateView();
    this.#views.push(client.view);
  }

  enter(viewer: number, walker: number): void {
    this.#views[viewer].add(this.#walkers[walker]);
  }

  leave(viewer: number, walker: number): void {
    this.#views[viewer].remove(this.#walkers[walker]);
  }

  #step(): void {
    if (this.#walkers.length < scene.walkers) return;
    this.#tick += 1;
    this.#walk(this.#tick);
    moved(this.#tick, this.#positions);
    this.#grid.update(this.#positions, this);
    this.broadcastPatch();
    // A real client would read the tick off its own clock, so only the observers are told, for the check.
    for (let index = 0; index < OBSERVERS; index++) this.clients[index].send('tick', this.#tick);
  }

  #walk(tick: number): void {
    const { x, y } = this.#positions;
    const headings = this.#headings;
    for (let index = 0; index < scene.walkers; index++) {
      const wanted = scene.steered ? headings[index] : decide(index, tick, headings[index]);
      const heading = keepInside(scene, x[index], y[index], wanted);
      headings[index] = heading;
      x[index] += STEP_X_PX[heading];
      y[index] += STEP_Y_PX[heading];
      form.write(this.#walkers[index], x[index], y[index], heading, tick);
    }
  }
}

export async function listen(chosenScene: Scene, formName: FormName): Promise<string> {
  scene = chosenScene;
  form = forms[formName];
  const httpServer = createServer();
  // Pings keep their usual rate, but the heaviest scenes must not end in a timeout.
  const transport = new WebSocketTransport({ server: httpServer, pingMaxRetries: 20 });
  const server = new Server({ transport, greet: false });
  server.define('crowd', CrowdRoom);
  await server.listen(0, '127.0.0.1');
  return `http://127.0.0.1:${(httpServer.address() as AddressInfo).port}`;
}
