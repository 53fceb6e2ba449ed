import type { MapReport } from '../check-map.ts';
import { counted } from '../limits.ts';
import type { MapFiles } from '../map-files.ts';
import { describeSize, importGltf } from './import.ts';
import { readGltf } from './read.ts';

const toCentimetres = (metres: number): number => Math.round(metres * 100) / 100 + 0;

export async function reportGltf(files: MapFiles): Promise<MapReport> {
  const level = await importGltf(readGltf(files));
  const { spawns, ladders, hasNamedSpawns, model, warnings } = level;
  const triangles = level.triangles.length / 9;
  const figures = {
    triangles,
    min: level.min.map(toCentimetres),
    max: level.max.map(toCentimetres),
    spawns: spawns.length,
    hasNamedSpawns,
    ladders: ladders.length,
    modelBytes: model.length,
  };
  const summary = [
    `Triangles  ${counted(triangles)}`,
    `Size       ${describeSize(level)}`,
    `Spawns     ${spawns.length}, ${hasNamedSpawns ? 'from named nodes' : 'found automatically'}`,
    `Ladders    ${ladders.length}`,
    `Model      ${counted(Math.ceil(model.length / 1000))} KB before compression`,
  ].join('\n');
  return { figures, summary, warnings };
}
