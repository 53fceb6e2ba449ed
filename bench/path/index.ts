import type { Benchmark, Settings } from '../harness/benchmark.ts';
import { duel } from '../harness/duel.ts';
import type { Row } from '../harness/rows.ts';
import { generateScenes } from './generate.ts';
import { readScenes } from './moving-ai.ts';
import { randomQueries, withBuildings } from './queries.ts';
import type { Scene } from './scene.ts';

const ROUNDS = 5;
/** PathFinding.js needs minutes for a whole scenario, so each round gives it another even sample. */
const SLOW_PEER_QUERIES = 40;

const ours = new URL('./tickwork.ts', import.meta.url);
const l1 = { peer: new URL('./l1.ts', import.meta.url), peerName: 'l1-path-finder 1.0' };
const pathfinding = { peer: new URL('./pathfinding.ts', import.meta.url), peerName: 'PathFinding.js 0.4' };

let loaded: Scene[] | undefined;

function scenesFor({ files = [] }: Settings): Scene[] {
  loaded ??= files.length === 0 ? generateScenes() : readScenes(files).map(ensureQueries);
  return loaded;
}

function ensureQueries(scene: Scene): Scene {
  const queries = scene.queries.length > 0 ? scene.queries : randomQueries(scene);
  if (queries.length === 0) throw new Error(`No paths were found on ${scene.name}. Give its .scen file too.`);
  return { ...scene, queries };
}

/** Returns the geometric means over the maps, then a row for each. `share` is the peer's queries in a run. */
async function compareOn(
  scenes: Scene[],
  { name, share, ...peer }: typeof l1 & { name: string; share(queries: number): number },
  settings: Settings,
): Promise<Row[]> {
  const rows: Row[] = [];
  for (const scene of scenes) {
    const count = scene.queries.length;
    console.error(`  ${scene.name}: ${count} queries`);
    const [row] = await duel(
      {
        ...peer,
        name: `${name}-${scene.name}`,
        ours,
        ourExport: name.split('-')[0],
        args: [scene, share(count)],
      },
      { ...settings, rounds: settings.rounds ?? ROUNDS },
    );
    const ratio = (row.ratio * count) / share(count);
    rows.push({ ...row, ours: row.ours / count, peer: row.peer / share(count), ratio });
  }
  const mean = (column: 'ours' | 'peer' | 'ratio'): number =>
    Math.exp(rows.reduce((sum, row) => sum + Math.log(row[column]), 0) / rows.length);
  return [{ ...rows[0], case: name, ours: mean('ours'), peer: mean('peer'), ratio: mean('ratio') }, ...rows];
}

export const path: Benchmark = {
  query: (settings) =>
    compareOn(scenesFor(settings), { ...l1, name: 'query', share: (all) => all }, settings),
  'query-8way': (settings) =>
    compareOn(
      scenesFor(settings),
      { ...pathfinding, name: 'query-8way', share: (all) => Math.min(all, SLOW_PEER_QUERIES) },
      settings,
    ),
  edit: (settings) =>
    compareOn(scenesFor(settings).map(withBuildings), { ...l1, name: 'edit', share: () => 1 }, settings),
};
