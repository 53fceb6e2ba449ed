import fc from 'fast-check';
import { strFromU8, strToU8 } from 'fflate';
import { describe, expect, test } from 'vitest';
import { kitchenSink } from '../../../test/kitchen-sink.ts';
import { RecordedMatch } from '../../../test/recorded-match.ts';
import { ManualClock } from '../../client/manual-clock.ts';
import { loadGame, rerun, saveGame, watchReplay } from '../../client/replay/index.ts';
import { checksumOf, joinFile, packBlock } from './file.ts';
import { readBlocks } from './read-file.ts';

const game = kitchenSink();
const match = new RecordedMatch(game).play(100);
const files = { recording: match.bytes(), save: saveGame(match.simulation) };

function watchAll(bytes) {
  const clock = new ManualClock();
  const replay = watchReplay(game, bytes, { clock });
  for (const name of Object.keys(game.schema.events)) replay.on(name, () => {});
  replay.viewpoint = 0;
  replay.speed = 64;
  replay.play();
  clock.advance(1000);
  replay.update();
  replay.seek(Infinity);
}

/** A file with one block's contents changed, and a checksum that hides it. */
function forged(type, index, edit) {
  const blocks = readBlocks(type, files[type]);
  const repack = (block, at) => {
    const data = at === index % blocks.length ? edit(block.unpack()) : block.unpack();
    return packBlock(block.kind, data, block.firstTick, block.lastTick);
  };
  return joinFile(type, blocks.map(repack));
}

const withHeader = (type, edit) =>
  forged(type, 0, (data) => {
    const header = JSON.parse(strFromU8(data));
    edit(header);
    return strToU8(JSON.stringify(header));
  });

/** Every place in a JSON value, as its holder and key. */
const placesIn = (holder) =>
  Object.entries(holder).flatMap(([key, it]) => [
    [holder, key],
    ...(it && typeof it === 'object' ? placesIn(it) : []),
  ]);

describe.each([
  ['watchReplay', 'recording', watchAll, ['FileError']],
  // A forged log or world is the rules' input, which they may refuse.
  ['rerun', 'recording', (bytes) => rerun(game, bytes), ['FileError', 'RulesError']],
  ['loadGame', 'save', (bytes) => loadGame(game, bytes), ['FileError']],
])('%s opens a file or says what is wrong with it', (_, type, open, allowed) => {
  function fuzz(arbitraryFile) {
    let refused = 0;
    const opensOrRefuses = (bytes) => {
      try {
        open(bytes);
      } catch (error) {
        if (!allowed.includes(error.name)) throw error;
        refused++;
      }
    };
    fc.assert(fc.property(arbitraryFile, opensOrRefuses), { seed: 1, numRuns: 200 });
    expect(refused).toBeGreaterThan(10);
  }
  const flips = fc.array(fc.tuple(fc.noBias(fc.nat()), fc.integer({ min: 1, max: 255 })), {
    minLength: 1,
    maxLength: 6,
  });
  const flipped = (bytes, changes) => {
    const copy = bytes.slice();
    for (const [at, bits] of changes) copy[at % copy.length] ^= bits;
    return copy;
  };

  test('with bytes changed', () => fuzz(flips.map((changes) => flipped(files[type], changes))));

  test('with bytes changed behind the checksum', () =>
    fuzz(
      fc.tuple(fc.nat(), flips).map(([at, changes]) => forged(type, at, (data) => flipped(data, changes))),
    ));

  test('with a value of its header changed', () => {
    const value = fc.oneof(
      fc.constantFrom(undefined, 0, 1, -1, 0.5, 300, 1e300, 'entity', 'text', 'f64', 'bool', '__proto__'),
      fc.jsonValue({ maxDepth: 1 }),
    );
    const edited = ([at, replacement]) =>
      withHeader(type, (header) => {
        const places = placesIn(header);
        const [holder, key] = places[at % places.length];
        holder[key] = replacement;
      });
    fuzz(fc.tuple(fc.noBias(fc.nat()), value).map(edited));
  });
});

test('a file of the wrong sort is named', () => {
  const newer = files.save.slice();
  newer[4] = 2;
  expect(() => loadGame(game, files.recording)).toThrow('This file is a recording. Choose a save.');
  expect(() => watchAll(strToU8('<!doctype html>'))).toThrow('This file is not a Tickwork recording.');
  expect(() => loadGame(game, newer)).toThrow('This save is in format 2, and this release reads format 1.');
  expect(() => loadGame(game, files.save.subarray(0, -1))).toThrow('This save is cut short');
  expect(() => loadGame({ ...game, name: 'chess' }, files.save)).toThrow('This is a save of "sink"');
});

test('a claim beyond the limits is refused before memory is taken', () => {
  const vast = withHeader('recording', ({ world }) => {
    world.capacity = 2 ** 20;
    world.components.hand.fields.cards.capacity = 65_535;
  });
  expect(() => watchAll(vast)).toThrow(/claims a world of \d+ MiB, and the limit is 256 MiB/);
  const crowded = withHeader('save', ({ world }) => Object.assign(world, { seats: 1e6 }));
  expect(() => loadGame(game, crowded)).toThrow('header.world.seats is missing or out of bounds');
  const block = packBlock('header', strToU8('{}'));
  const words = new Uint32Array(block.buffer);
  words[4] = 2 ** 31;
  words[0] = checksumOf(block);
  expect(() => watchAll(joinFile('recording', [block]))).toThrow('claims a header block of 2147483648 bytes');
});
