import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { dots } from '../../test/dots.ts';
import { RecordedMatch } from '../../test/recorded-match.ts';
import { loadGame } from './load-game.ts';
import { replayCommand } from './replay.ts';

vi.mock('./load-game.ts');

const match = new RecordedMatch(dots()).play(200);
const bytes = match.bytes();

async function replay(game, contents, ...flags) {
  const folder = mkdtempSync(join(tmpdir(), 'tickwork-'));
  const [out, err] = ['log', 'error'].map((name) => vi.spyOn(console, name).mockImplementation(() => {}));
  onTestFinished(() => {
    vi.restoreAllMocks();
    rmSync(folder, { recursive: true });
  });
  vi.mocked(loadGame).mockResolvedValue(game);
  if (contents) writeFileSync(join(folder, 'match'), contents);
  await replayCommand.parseAsync([join(folder, 'match'), ...flags], { from: 'user' });
  return { out: out.mock.calls.join('\n'), err: err.mock.calls.join('\n') };
}

test('it finds the game by the name in the file, and prints the last tick and hash', async () => {
  expect(await replay(dots(), bytes, '--json')).toEqual({ out: JSON.stringify(match.result()), err: '' });
  expect(loadGame).toHaveBeenLastCalledWith('dots');
});

test('a truncated file runs as far as it goes, and says so', async () => {
  const { out, err } = await replay(
    dots(),
    bytes.subarray(0, bytes.length / 2),
    '--json',
    '--game',
    './mine',
  );
  expect(JSON.parse(out)).toMatchObject({ truncated: true });
  expect(JSON.parse(out).ticks).toBeLessThan(200);
  expect(err).toMatch('This recording is truncated');
  expect(loadGame).toHaveBeenLastCalledWith('./mine');
});

test.each([
  [
    /first differs on tick 33.*last agreed on tick 30/,
    { systems: { a: (it) => it.tick === 31 && it.spawn() } },
    bytes,
  ],
  [/cannot be run again. It can still be watched/, { capacity: 17 }, bytes],
  [/cannot be read \(ENOENT\)/, {}, undefined],
])('it fails with %s', async (message, changes, contents) => {
  await expect(replay(dots(changes), contents)).rejects.toThrow(message);
});
