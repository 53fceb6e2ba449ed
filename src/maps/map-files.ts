import { readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, isAbsolute, relative, resolve, sep } from 'node:path';
import { demand } from '../sim/fields.ts';
import { MAX_FILE_BYTES, megabytes } from './limits.ts';

/** Reads a map and the files that it refers to: only from its own folder, and only so much. */
export class MapFiles {
  readonly bytes: Buffer;
  /** The map and all that it has asked for, by path. */
  readonly all = new Map<string, Buffer>();
  private readonly folder: string;
  private byteCount = 0;

  constructor(path: string) {
    this.bytes = this.read(resolve(path), 'There is no such file. Check its path.');
    this.folder = realpathSync(dirname(path));
    demand(this.bytes.length > 0, 'The file is empty. Export it again.');
  }

  /** `reference` is a path from the map's folder. */
  beside(reference: string): Buffer {
    const name = JSON.stringify(reference.slice(0, 200));
    const fix = 'Put that file beside the map, and refer to it by a relative path.';
    demand(!/^([a-z][a-z0-9+.-]+:|\/\/)/i.test(reference), `It refers to the URL ${name}. ${fix}`);
    const path = resolve(this.folder, reference.replaceAll('\\', '/'));
    const outside = `It refers to ${name}, which is outside its folder. ${fix}`;
    const missing = `It refers to ${name}, which is missing. ${fix}`;
    demand(this.holds(path), outside);
    demand(!path.includes('\0') && statSync(path, { throwIfNoEntry: false }), missing);
    demand(this.holds(realpathSync(path)), outside);
    return this.all.get(path) ?? this.read(path, missing);
  }

  private holds(path: string): boolean {
    const way = relative(this.folder, path);
    return way.split(sep)[0] !== '..' && !isAbsolute(way);
  }

  private read(path: string, missing: string): Buffer {
    const stats = statSync(path, { throwIfNoEntry: false });
    demand(stats?.isFile(), missing);
    this.byteCount += stats?.size ?? 0;
    demand(
      this.byteCount <= MAX_FILE_BYTES,
      `Its files hold ${megabytes(this.byteCount)} or more, and the limit is ${megabytes(MAX_FILE_BYTES)}. Shrink its textures or meshes.`,
    );
    const bytes = readFileSync(path);
    this.all.set(path, bytes);
    return bytes;
  }
}

/** Runs an importer's step, and puts the map's path before whatever it finds wrong. */
export async function naming<Result>(path: string, work: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (cause) {
    // A missing package is no fault of the map's, and has an explanation of its own.
    if ((cause as NodeJS.ErrnoException).code === 'ERR_MODULE_NOT_FOUND') throw cause;
    throw new Error(`${path}: ${(cause as Error).message}`, { cause });
  }
}
