import assert from 'node:assert/strict';
import { isDeepStrictEqual } from 'node:util';
import { alternate, type Benchmark, type Settings } from '../harness/benchmark.ts';
import { Process } from '../harness/process.ts';
import { compare, type Row } from '../harness/rows.ts';
import { checkSightings } from './check.ts';
import { type Scene, TICK_RATE } from './crowd.ts';
import type { ClientsModule, Measurement, ServerModule, Side } from './sides.ts';

const main: Scene = {
  walkers: 1000,
  widthPx: 4096,
  heightPx: 4096,
  steered: false,
  measuredTicks: 6 * TICK_RATE,
};
const brief: Scene = { ...main, measuredTicks: 3 * TICK_RATE };

const scenes: Record<string, Scene> = {
  main,
  'crowd-100': { ...main, walkers: 100 },
  'crowd-500': { ...brief, walkers: 500 },
  'crowd-2000': { ...brief, walkers: 2000 },
  packed: { ...brief, widthPx: 1280, heightPx: 768 },
  steered: { ...main, steered: true },
};

/** Plays one scene on a fresh server with fresh clients, and checks what the clients saw. */
async function play(scene: Scene, side: Side, profileName?: string): Promise<Measurement> {
  const folder = side === 'tickwork' ? 'tickwork' : 'colyseus';
  const server = new Process<ServerModule>(new URL(`${folder}/server.ts`, import.meta.url));
  const clients = new Process<ClientsModule>(new URL(`${folder}/clients.ts`, import.meta.url));
  try {
    const url = await server.call('listen', scene, side);
    await clients.call('joinObservers', url, scene, side);
    await server.call('countNewSockets');
    const [measurement] = await Promise.all([
      Promise.race([server.call('measure', scene, profileName), clients.crash()]),
      clients.call('joinOthers', url, scene),
    ]);
    const lastTick = Math.max(...measurement.truth.keys());
    checkSightings(await clients.call('sightingsUntil', lastTick), measurement.truth);
    return measurement;
  } catch (error) {
    throw new Error(`The ${side} side failed. ${(error as Error).message}`);
  } finally {
    await Promise.all([clients.stop(), server.stop()]);
  }
}

function rowsAgainst(peerName: string, suffix: string, ours: Measurement[], peer: Measurement[]): Row[] {
  const cpu = (it: Measurement): number => it.cpuMsPerTick;
  const bytes = (it: Measurement): number => it.bytesPerClientSecond;
  return [
    compare({ case: `cpu${suffix}`, unit: 'ms/tick', peerName }, ours.map(cpu), peer.map(cpu)),
    compare({ case: `bytes${suffix}`, unit: 'B/client/s', peerName }, ours.map(bytes), peer.map(bytes)),
  ];
}

async function compareScene(name: string, scene: Scene, settings: Settings): Promise<Row[]> {
  const [ours, usual, expert] = await alternate(settings.rounds ?? (scene === main ? 3 : 1), [
    () => play(scene, 'tickwork', settings.profile ? name : undefined),
    () => play(scene, 'usual'),
    () => play(scene, 'expert'),
  ]);
  // A steered decision takes effect on whichever tick its message arrives, so those crowds differ a little.
  const alike = [...usual, ...expert].every((it) => isDeepStrictEqual(it.truth, ours[0].truth));
  assert(alike || scene.steered, 'The sides ran different crowds.');
  const suffix = scene === main ? '' : `-${name}`;
  return [
    ...rowsAgainst('Colyseus 0.18', suffix, ours, usual),
    ...rowsAgainst('Colyseus 0.18, dead reckoning', `-expert${suffix}`, ours, expert),
  ];
}

export const replication: Benchmark = Object.fromEntries(
  Object.entries(scenes).map(([name, scene]) => [name, (settings) => compareScene(name, scene, settings)]),
);
