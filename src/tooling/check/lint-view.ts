import type { Advice, Fault } from './finding.ts';
import { findGlobals } from './global-paths.ts';
import type { SourceFile } from './source-file.ts';
import { callOf, type Node } from './syntax.ts';

const CLOCK_FORMS = new Map([
  ['Date', 'room.clock.now()'],
  ['Date.now', 'room.clock.now()'],
  ['performance.now', 'room.clock.now()'],
  ['setTimeout', 'room.clock.after(delayMs, task)'],
  ['setInterval', 'room.clock.after(periodMs, task), and call it again from the task'],
  ['requestAnimationFrame', 'room.onFrame(draw) or room.clock.onFrame(draw)'],
]);

/** Where one file of a view keeps a sense of time or randomness of its own. */
export const lintView = (file: SourceFile): Fault[] => findGlobals(file, judgeGlobal);

function judgeGlobal(path: string, node: Node): Advice | undefined {
  if (path === 'Math.random') {
    return {
      rule: 'view-random',
      message: 'Math.random draws a different picture on every run.',
      replacement: 'Use createRandom(seed) from tickwork/sim.',
    };
  }
  const form = CLOCK_FORMS.get(path);
  // A date that is given its time reads no clock.
  if (!form || (path === 'Date' && callOf(node)?.arguments.length !== 0)) return undefined;
  return {
    rule: 'view-time',
    message: `${path} keeps running when the game's clock is paused or stepped.`,
    replacement: `Use ${form}.`,
  };
}
