import * as z from 'zod/mini';
import type { AnyGame } from '../../sim/game.ts';
import { bareGame, type Description } from './description.ts';
import { checkWorldSize, descriptionShape, word } from './limits.ts';
import { type Block, FileError, parsing, readBlocks, readJson } from './read-file.ts';

const headerShape = z.object({ rules: word, world: descriptionShape });
const endShape = z.object({ stopped: z.optional(z.string()) });

/** A keyframe's block, and the blocks of changes that follow it. */
export type Chunk = readonly Block[];

/** A recording's table of contents. Only its header and its end have been unpacked. */
export interface Recording {
  readonly rules: number;
  readonly world: Description;
  /** The schema that the stream is written in. */
  readonly game: AnyGame;
  readonly blocks: readonly Block[];
  /** By ascending tick. There is at least one, and each holds until the next begins. */
  readonly chunks: readonly Chunk[];
  /** Why it ends before its match did, as a sentence, if it does. */
  readonly truncation: string | undefined;
}

export function openRecording(bytes: Uint8Array): Recording {
  const blocks = readBlocks('recording', bytes);
  const chunks = chunksOf(blocks);
  if (blocks[0]?.kind !== 'header' || chunks.length === 0) {
    throw new FileError(
      'This recording is cut short or damaged before its first frame. Try another copy of it.',
    );
  }
  const { rules, world } = readJson(blocks[0], headerShape);
  const game = parsing(() => bareGame(world));
  checkWorldSize(game);
  return { rules, world, game, blocks, chunks, truncation: truncationOf(blocks[blocks.length - 1]) };
}

function chunksOf(blocks: readonly Block[]): Chunk[] {
  const chunks: Block[][] = [];
  for (const block of blocks) {
    if (block.kind === 'frames') chunks.at(-1)?.push(block);
    if (block.kind !== 'keyframe') continue;
    // The match went back, and what it did the second time is what counts.
    while (chunks.length > 0 && chunks[chunks.length - 1][0].firstTick >= block.firstTick) chunks.pop();
    chunks.push([block]);
  }
  return chunks;
}

function truncationOf(last: Block): string | undefined {
  if (last.kind !== 'end') return 'This recording is truncated: its file is cut short or damaged.';
  const { stopped } = readJson(last, endShape);
  return stopped === undefined ? undefined : `This recording is truncated: ${stopped}.`;
}
