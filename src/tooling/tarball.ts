import { gzipSync } from 'node:zlib';

const BLOCK_BYTES = 512;
const NAME_BYTES = 100;

/**
 * An npm tarball (ustar, gzipped) of files by path. `npm pack` would take a second to start, and
 * before version 11 it runs `prepare` even when told not to.
 */
export function tarball(files: Map<string, Buffer>): Buffer {
  const blocks = [...files].flatMap(([path, content]) => [
    header(`package/${path}`, content.length),
    content,
    Buffer.alloc(-content.length & (BLOCK_BYTES - 1)),
  ]);
  return gzipSync(Buffer.concat([...blocks, Buffer.alloc(2 * BLOCK_BYTES)]));
}

function header(path: string, size: number): Buffer {
  const slash = path.lastIndexOf('/');
  const name = path.slice(slash + 1);
  const folder = path.slice(0, slash);
  if (Buffer.byteLength(name) > NAME_BYTES || Buffer.byteLength(folder) > 155) {
    throw new Error(`${path} is too long a path for a tarball. Shorten it.`);
  }
  const block = Buffer.alloc(BLOCK_BYTES);
  block.write(name, 0);
  block.write('0000644', 100); // mode
  block.write(size.toString(8).padStart(11, '0'), 124);
  block.write(' '.repeat(8), 148); // The checksum counts its own field as spaces.
  block.write('0', 156); // a plain file
  block.write('ustar\u000000', 257);
  block.write(folder, 345);
  const checksum = block.reduce((sum, byte) => sum + byte, 0);
  block.write(`${checksum.toString(8).padStart(6, '0')}\0`, 148);
  return block;
}
