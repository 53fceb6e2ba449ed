import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { MAX_PLAYERS } from '../../games/shooter/sim/limits.ts';
import { poseFields } from '../../games/shooter/sim/schema.ts';
import type { Benchmark, Settings } from '../harness/benchmark.ts';
import { Process } from '../harness/process.ts';
import { compare, type Row } from '../harness/rows.ts';
import type * as Clients from './clients.ts';
import { bytesPerSecond, forms } from './colyseus.ts';
import type * as Server from './server.ts';
import type { Snapshot } from './snapshot.ts';

const ROOMS = 20;
const AIMED_ROOMS = 100;
/** Time for the teams to meet, and for the code to be compiled. */
const WARM_UP_SECONDS = 10;
const MEASURED_SECONDS = 20;

/** Plays on a fresh server with fresh clients, and checks the play and what a client saw of it. */
async function play(profileName?: string): Promise<Server.Measurement> {
  const server = new Process<typeof Server>(new URL('server.ts', import.meta.url));
  const clients = new Process<typeof Clients>(new URL('clients.ts', import.meta.url));
  try {
    await clients.call('fill', await server.call('listen', ROOMS), ROOMS);
    await sleep(WARM_UP_SECONDS * 1000);
    const measured = await server.call('measure', MEASURED_SECONDS, profileName);
    assert(
      measured.movesPerTick > 0.9 * MAX_PLAYERS,
      'Too few inputs ran. The machine is too busy for this.',
    );
    assert(
      measured.films.filter(hasDeath).length > 0.8 * ROOMS,
      'The rooms were too quiet: in many, nobody died.',
    );
    checkSightings(await clients.call('report'), measured.films[0]);
    return measured;
  } finally {
    await Promise.all([clients.stop(), server.stop()]);
  }
}

const hasDeath = (film: Snapshot[]): boolean =>
  film.some(({ soldiers }) => soldiers.some((it) => !it.isAlive));

function checkSightings(sightings: Snapshot[], film: Snapshot[]): void {
  const truths = new Map(film.map(({ tick, soldiers }) => [tick, soldiers]));
  const filmed = sightings.filter(({ tick }) => truths.has(tick));
  assert(filmed.length > film.length / 2, 'The observer missed most of the sends.');
  for (const { tick, soldiers } of filmed) {
    assert(soldiers.length >= MAX_PLAYERS / 2, `The observer lacked a team-mate on tick ${tick}.`);
    for (const seen of soldiers) {
      const truth = truths.get(tick)?.find(({ entity }) => entity === seen.entity);
      const isRight = (['x', 'y', 'z'] as const).every(
        (axis) => truth && Math.abs(seen[axis] - truth[axis]) <= poseFields[axis].step,
      );
      assert(isRight, `The observer had soldier ${seen.entity} in the wrong place on tick ${tick}.`);
    }
  }
}

async function match({ rounds = 1, profile }: Settings): Promise<Row[]> {
  const plays: Server.Measurement[] = [];
  for (let round = 0; round < rounds; round++) plays.push(await play(profile ? 'match' : undefined));

  const bytes = (name: string, form: keyof typeof forms, peerName: string): Row =>
    compare(
      { case: name, unit: 'B/client/s', peerName },
      plays.map((it) => it.bytesPerClientSecond),
      plays.map(
        ({ films }) => films.reduce((sum, film) => sum + bytesPerSecond(film, forms[form]), 0) / films.length,
      ),
    );
  const rooms = (name: string, msPerSecond: (it: Server.Measurement) => number): Row => {
    const label = { case: name, unit: 'rooms/core', peerName: 'the aim' };
    const row = compare(
      label,
      plays.map((it) => 1000 / msPerSecond(it)),
      plays.map(() => AIMED_ROOMS),
    );
    return { ...row, ratio: 1 / row.ratio };
  };
  return [
    bytes('bytes', 'whole', 'Colyseus 0.18'),
    bytes('bytes-bare', 'bare', 'Colyseus 0.18, position and aim alone'),
    rooms('rooms', (it) => it.cpuMsPerRoomSecond - it.botsMsPerRoomSecond),
    rooms('rooms-thinking', (it) => it.cpuMsPerRoomSecond),
  ];
}

export const shooter: Benchmark = { match };
