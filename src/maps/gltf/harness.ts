// Small glTF files for the tests.

import { mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Accessor, Document, Logger, type Mesh, type Node, type vec3 } from '@gltf-transform/core';
import { MapFiles } from '../map-files.ts';
import { type ImportedLevel, importGltf } from './import.ts';
import { readGltf } from './read.ts';

const CUBE_CORNERS = [0, 1, 2, 3, 4, 5, 6, 7].flatMap((at) => [at & 1, (at >> 1) & 1, at >> 2]);
/** Facing outwards. */
const CUBE_INDICES = [
  [0, 2, 1, 1, 2, 3],
  [4, 5, 6, 5, 7, 6],
  [0, 1, 4, 1, 5, 4],
  [2, 6, 3, 3, 6, 7],
  [0, 4, 2, 2, 4, 6],
  [1, 3, 5, 3, 7, 5],
].flat();

export class Sketch {
  readonly document = new Document().setLogger(new Logger(Logger.Verbosity.ERROR));
  readonly scene = this.document.createScene();
  private readonly buffer = this.document.createBuffer();

  accessor(type: Parameters<Accessor['setType']>[0], array: Parameters<Accessor['setArray']>[0]): Accessor {
    return this.document.createAccessor('', this.buffer).setType(type).setArray(array);
  }

  /** From 0 to 1 along each axis. */
  cube(): Mesh {
    const primitive = this.document
      .createPrimitive()
      .setAttribute('POSITION', this.accessor('VEC3', new Float32Array(CUBE_CORNERS)))
      .setIndices(this.accessor('SCALAR', new Uint16Array(CUBE_INDICES)));
    return this.document.createMesh().addPrimitive(primitive);
  }

  node(name = '', at: vec3 = [0, 0, 0]): Node {
    const node = this.document.createNode(name).setTranslation(at);
    this.scene.addChild(node);
    return node;
  }

  box(min: vec3, size: vec3, name = ''): Node {
    return this.node(name, min).setScale(size).setMesh(this.cube());
  }

  /** A square whose top is at y = 0, with a corner at the origin. */
  floor(side: number): this {
    this.box([0, -0.5, 0], [side, 0.5, side]);
    return this;
  }
}

/** Writes files into a new folder inside `parent`, and gives the first one's path. */
export function writeFiles(parent: string, files: Record<string, string | Uint8Array>): string {
  const folder = mkdtempSync(join(parent, 'map-'));
  for (const [name, contents] of Object.entries(files)) writeFileSync(join(folder, name), contents);
  return join(folder, Object.keys(files)[0]);
}

export const importFile = async (path: string): Promise<ImportedLevel> =>
  importGltf(readGltf(new MapFiles(path)));
