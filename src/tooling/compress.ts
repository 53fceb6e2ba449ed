import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants } from 'node:zlib';
import { listFiles } from './files.ts';

/** Images, sounds and WOFF fonts are compressed already. */
const COMPRESSIBLE = /\.(html|m?js|css|json|webmanifest|map|svg|txt|xml|wasm|gltf|glb|bin|ttf|otf)$/;

/** The best quality takes seconds for each megabyte, and this one is some twenty times as quick. */
const LARGE_BYTES = 1_200_000;
const LARGE_QUALITY = 9;

/** Writes a `.br` beside each compressible file. Gives, by path, the bytes that a browser fetches. */
export async function compressFolder(folder: string): Promise<Map<string, number>> {
  const sizes = listFiles(folder).map(async (path): Promise<[string, number]> => {
    const file = join(folder, path);
    const plain = await readFile(file);
    if (!COMPRESSIBLE.test(path)) return [path, plain.length];
    const quality = plain.length > LARGE_BYTES ? LARGE_QUALITY : constants.BROTLI_MAX_QUALITY;
    const compressed = await promisify(brotliCompress)(plain, {
      params: { [constants.BROTLI_PARAM_QUALITY]: quality },
    });
    await writeFile(`${file}.br`, compressed);
    return [path, compressed.length];
  });
  return new Map(await Promise.all(sizes));
}
