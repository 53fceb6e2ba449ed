import type { Room } from 'tickwork/client';
import type { SchemaOf } from 'tickwork/sim';
import { connect, connectLight, type HeadlessOptions } from 'tickwork/testing';
import { enlistObservers, enlistOthers, type Member } from '../clients.ts';
import { HEADINGS, type Scene, STILL } from '../crowd.ts';
import type { Sighting } from '../sides.ts';
import { advance, createGame } from './game.ts';

export { sightingsUntil } from '../clients.ts';

type Schema = SchemaOf<ReturnType<typeof createGame>>;

/** A heading that the crowd sets and the engine samples. */
function createControls(scene: Scene): Pick<HeadlessOptions<Schema>, 'input'> & Pick<Member, 'steer'> {
  let heading = STILL;
  return {
    input: scene.steered ? () => ({ heading: HEADINGS[heading] }) : undefined,
    steer(wanted) {
      heading = wanted;
    },
  };
}

/** Reports each state that arrives. On the ticks between, the server relies on the client's own guess. */
function watch(room: Room<Schema>, report: (sighting: Sighting) => void): void {
  let tick = 0;
  let walkers: readonly number[] = [];
  let belief = { x: new Float32Array(), y: new Float32Array(), heading: new Uint8Array() };
  const reportBelief = (): void =>
    report({ tick, seen: walkers.map((walker) => ({ walker, x: belief.x[walker], y: belief.y[walker] })) });

  room.onState(() => {
    const { view } = room;
    if (view.crowd.startTick === 0) return;
    const stateTick = view.tick - view.crowd.startTick + 1;
    for (tick += 1; tick < stateTick; tick++) {
      for (const walker of walkers) advance(belief, walker);
      reportBelief();
    }
    tick = stateTick;
    walkers = view.query('body');
    belief = { x: view.body.x.slice(), y: view.body.y.slice(), heading: view.body.heading.slice() };
    reportBelief();
  });
}

export function joinObservers(url: string, scene: Scene): Promise<void> {
  const game = createGame(scene);
  return enlistObservers(scene, async (report) => {
    const { input, steer } = createControls(scene);
    const room = await connect(game, url, { input });
    watch(room, report);
    return { steer, isConnected: () => room.phase === 'waiting' || room.phase === 'playing' };
  });
}

export function joinOthers(url: string, scene: Scene): Promise<void> {
  const game = createGame(scene);
  return enlistOthers(scene, async () => {
    const { input, steer } = createControls(scene);
    const client = await connectLight(game, url, { input });
    return { steer, isConnected: () => client.isOpen };
  });
}
