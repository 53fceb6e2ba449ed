// Reads the .map and .scen files of N. Sturtevant's Moving AI benchmarks.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join, win32 } from 'node:path';
import type { Ground, Query, Scene } from './scene.ts';

const PASSABLE = '.GS';
/** Bucket, map, map width and height, start x and y, goal x and y, length. A map's name may hold spaces. */
const SCENARIO_ROW = /^\d+\s+(.+?)\s+\d+\s+\d+\s+(\d+)\s+(\d+)\s+(\d+)\s+(\d+)\s+(\d[\d.e+-]*)$/i;

/** Windows tools may write a byte order mark, or UTF-16. Trimming also takes carriage returns. */
function readLines(file: string): string[] {
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) throw new Error(`There is no file ${file}.`);
  const bytes = readFileSync(file);
  const encoding = { 255: 'utf-16le', 254: 'utf-16be' }[bytes[0]] ?? 'utf-8';
  const text = new TextDecoder(encoding).decode(bytes);
  return text.split(/\r\n?|\n/).map((line) => line.trim());
}

function readMap(file: string): Ground {
  const lines = readLines(file).filter(Boolean);
  const mapLine = lines.findIndex((line) => /^map$/i.test(line));
  const header = lines.slice(0, Math.max(0, mapLine)).join('\n');
  const width = Number(/^width\s+(\d+)$/im.exec(header)?.[1]);
  const height = Number(/^height\s+(\d+)$/im.exec(header)?.[1]);
  if (!width || !height) {
    throw new Error(
      `${file} is not a Moving AI map: it must begin with lines "height N", "width N" and "map".`,
    );
  }
  const rows = lines.slice(mapLine + 1);
  if (rows.length !== height)
    throw new Error(`${file} has ${rows.length} rows, but its height is ${height}.`);
  const odd = rows.findIndex((row) => row.length !== width);
  if (odd >= 0)
    throw new Error(`${file}: row ${odd + 1} has ${rows[odd].length} cells, but the width is ${width}.`);
  return {
    width,
    height,
    blocked: Uint8Array.from(rows.join(''), (mark) => (PASSABLE.includes(mark) ? 0 : 1)),
  };
}

function readScenario(file: string): { mapName: string; query: Query }[] {
  const rows = readLines(file).flatMap((line, index) => {
    if (line === '' || /^version\b/i.test(line)) return [];
    const match = SCENARIO_ROW.exec(line);
    if (!match) {
      throw new Error(
        `${file}:${index + 1} must hold a bucket, a map, its two sides, a start, a goal and a length.`,
      );
    }
    const [x0, y0, x1, y1, length] = match.slice(2).map(Number);
    // Some published files give a length of 0 where there is no path.
    const hasPath = length > 0 || (x0 === x1 && y0 === y1);
    return {
      mapName: win32.basename(match[1]),
      query: { x0, y0, x1, y1, length: hasPath ? length : Infinity },
    };
  });
  if (rows.length === 0) throw new Error(`${file} holds no queries.`);
  return rows;
}

const isScenario = (file: string): boolean => /\.scen(\.txt)?$/i.test(file);

/** Prefers the maps given, then those nearby. A renamed pair is matched by the scenario's own name. */
function findMap(scenario: string, mapName: string, maps: string[]): string {
  const names = [`${basename(scenario).replace(/(\.map)?\.scen(\.txt)?$/i, '')}.map`, mapName];
  const beside = names.map((name) => join(dirname(scenario), name));
  const found =
    beside.find((file) => maps.includes(file)) ??
    maps.find((file) => names.some((name) => basename(file).toLowerCase().startsWith(name.toLowerCase()))) ??
    beside.find(existsSync) ??
    (maps.length === 1 ? maps[0] : undefined);
  if (!found) throw new Error(`${scenario} needs the map ${mapName}. Give that file too.`);
  return found;
}

/** One scene for each map. Its queries are empty if no scenario for it is given or lies beside it. */
export function readScenes(files: string[]): Scene[] {
  const maps = files.filter((file) => !isScenario(file));
  const scenes = new Map<string, Scene>();
  const sceneOf = (map: string): Scene => {
    const scene = scenes.get(map) ?? { ...readMap(map), name: basename(map, '.map'), queries: [] };
    scenes.set(map, scene);
    return scene;
  };
  const addQueries = (scenario: string): void => {
    for (const { mapName, query } of readScenario(scenario)) {
      const { name, width, height, queries } = sceneOf(findMap(scenario, mapName, maps));
      if (Math.max(query.x0, query.x1) >= width || Math.max(query.y0, query.y1) >= height) {
        throw new Error(
          `${scenario} has a query outside ${name}, which is ${width} by ${height}. Is it for another map?`,
        );
      }
      queries.push(query);
    }
  };
  for (const scenario of new Set(files.filter(isScenario))) addQueries(scenario);
  for (const map of maps.filter((file) => sceneOf(file).queries.length === 0)) {
    const scenario = [`${map}.scen`, `${map.replace(/\.map$/i, '')}.scen`].find(existsSync);
    if (scenario) addQueries(scenario);
  }
  return [...scenes.values()];
}
