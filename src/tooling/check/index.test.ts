import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { project } from '../../../test/project.ts';
import { listFiles } from '../files.ts';
import { gameFolder } from '../game-folder.ts';
import { readSource } from './import-graph.ts';
import { checkSource } from './index.ts';
import { lintView } from './lint-view.ts';
import { report } from './report.ts';

const check = (files) => checkSource(project(typeof files === 'string' ? { 'sim/game.ts': files } : files));

/** Each line that ends in `// ! rule` must be found, and no other. */
async function expectMarked(source) {
  const files = typeof source === 'string' ? { 'sim/game.ts': source } : source;
  const marked = Object.entries(files).flatMap(([file, text]) =>
    text.split('\n').flatMap((line, at) => {
      const rule = /\/\/ ! (\S+)$/.exec(line)?.[1];
      return rule ? `${file}:${at + 1} ${rule}` : [];
    }),
  );
  const found = (await check(files)).map(({ file, line, rule }) => `${file}:${line} ${rule}`);
  expect(found.sort()).toEqual(marked.sort());
}

describe('rules', () => {
  test.each([
    ['Math.random()', 'world.random'],
    ['Math.sin(1)', 'math.sin'],
    ['Math.log10(x)', 'math.log(x) / Math.LN10'],
    ['x ** 2', 'x * x'],
    ['x ** 0.5', 'Math.sqrt'],
    ['x ** x', 'math.pow'],
    ['new Date()', 'world.tick'],
    ['createRandom(x).float()', 'world.random'],
  ])('%s is stopped, and %s named', async (code, replacement) => {
    const source = `import { createRandom } from 'tickwork/sim';\nexport default (x) => ${code};`;
    expect(await check(source)).toMatchObject([
      { line: 2, replacement: expect.stringContaining(replacement) },
    ]);
  });

  test('a place is true to the TypeScript, past types, wide characters and CRLF', async () => {
    const source =
      "interface A {\r\n  b: Date;\r\n}\r\nexport const é: [string, number] = ['😀', Math.cos(1)];";
    expect(await check(source)).toEqual([
      {
        file: 'sim/game.ts',
        line: 4,
        column: 43,
        rule: 'inexact-math',
        message: 'Math.cos gives different bits in different JavaScript engines.',
        replacement: 'Use math.cos, with math from tickwork/sim.',
      },
    ]);
  });

  test('Math is followed through aliases', () =>
    expectMarked(`
      const { floor, tan: slope } = Math; // ! inexact-math
      const M = Math;
      const N = M;
      N.exp(1); // ! inexact-math
      M.abs(1);
      globalThis.Math['atan2'](1, 2); // ! inexact-math
      const { Math: { random } } = globalThis; // ! random
      (Math as any)!.hypot?.(1, 2); // ! inexact-math
      [1].map(Math.log); // ! inexact-math
      let later;
      later = Math;
      later.cbrt(2); // ! inexact-math
      const pick = (name) => Math[name]; // ! untraceable
      pick(Math); // ! untraceable
      export const Maths = Math; // ! untraceable
    `));

  test('only a power with nothing to round passes', () =>
    expectMarked({
      'sim/bits.ts': 'export const BITS = 4 * 4;',
      'sim/game.ts': `
        import { BITS } from './bits.ts';
        [2 ** 8, 2 ** -20, 2 ** 64, 10 ** 15, (-3) ** 3, 2 ** (BITS - 1), Math.pow(2, 31)];
        const big = (n) => 3n ** n;
        10 ** -3; // ! inexact-math
        10 ** 23; // ! inexact-math
        2 ** 0.5; // ! inexact-math
        2 ** -1074; // ! inexact-math
        const shadowed = (BITS) => 2 ** BITS; // ! inexact-math
        function grow(x) { x **= 2; } // ! inexact-math
      `,
    }));

  test('time, chance, language and the platform are stopped', () =>
    expectMarked(`
      import { play } from 'tickwork/client'; // ! import
      import { readFileSync } from 'node:fs'; // ! platform
      import { randomInt } from 'crypto'; // ! random
      import { slideCircle } from 'tickwork/collide';
      [play, readFileSync, randomInt, slideCircle];
      crypto.getRandomValues(new Uint8Array(1)); // ! random
      Date.now(); // ! time
      self.performance.now(); // ! time
      setTimeout(() => {}); // ! async
      Promise.resolve(); // ! async
      async function think() {} // ! async
      import('./absent.ts'); // ! async
      'a'.localeCompare('b'); // ! locale
      new Intl.Collator(); // ! locale
      declare const document: any;
      document.title; // ! platform
      window.innerWidth; // ! platform
      process.env.CHEAT; // ! platform
      import.meta.env.SSR; // ! platform
      new WeakRef({}); // ! platform
    `));

  test('shadowed names, types, keys and exact functions raise no alarm', () =>
    expectMarked(`
      import { math as Math2, type Random } from 'tickwork/sim';
      import type { Room } from 'tickwork/client';
      import { type Clock, Lobby } from 'tickwork/client';
      export type { Session } from 'tickwork/client';
      type Stamp = [Date, typeof window, Lobby];
      enum Side { left, right = left + 1 }
      abstract class Shape implements Disposable { abstract window: Window; constructor(private self: number) { self; } }
      function overloaded(name: string): void;
      function overloaded<T extends Element>(this: Document, { Math }, [Date = 1], ...window) {
        Math.sin(Date, window, arguments, performance);
        if (Date) { var performance = 1; }
        try {} catch (process) { process.exit(); }
        for (const document of []) document.title;
        top: for (;;) break top;
      }
      const table = { Date: 1, document() {}, location: 2, localeCompare: 3 };
      [table.location, Math2.sin(1), Math.sqrt(2), Math.fround(Math.PI), Math.imul(1, 2), typeof Math];
      { const Math = { random: () => 4 }; Math.random(); }
      Math.random(); // ! random
    `));

  test('every file that the rules really import is read, and no other', () =>
    expectMarked({
      'vite.config.js': "export default { resolve: { alias: { '@lib': __dirname + '/lib' } } };",
      'sim/game.ts': `
        import { aim } from './helpers';
        import type { Shown } from './types.ts';
        import '@lib/effect.js';
        import units from './units.json';
        export default [aim, units];`,
      'sim/units.json': '{ "speed": 1 }',
      'sim/helpers/index.ts': "export * from './aim.ts';",
      'sim/helpers/aim.ts': "import '../game.ts';\nexport const aim = (x) => Math.sin(x); // ! inexact-math",
      'lib/effect.ts': 'Date.now(); // ! time',
      'sim/types.ts': 'export type Shown = 1; Math.random();',
      'sim/unused.ts': 'Math.random();',
    }));

  test('a file that does not parse is a finding', () => expectMarked('const a = 1;\nconst = 2; // ! syntax'));
});

describe('packages', () => {
  const wobble = {
    'node_modules/wobble/package.json': '{ "main": "index.js" }',
    'node_modules/wobble/index.js': `
      let scratch;
      if (typeof window !== 'undefined' && process.env.NODE_ENV) window.wobble = 1;
      module.exports = (x) => (scratch = require('./wave.js')(x));`,
  };
  const game = "import wobble from 'wobble';\nexport default wobble;";

  test('each kind of fault is told once, and a wrapper for many hosts is none', () =>
    expectMarked({
      ...wobble,
      'node_modules/wobble/wave.js': 'Math.sin(1); // ! inexact-math\nMath.sin(2);',
      'sim/game.ts': game,
    }));

  test('only the part that the rules reach is held against it', () =>
    expectMarked({
      'sim/game.ts': "import { turn, shapes } from 'vectors';\nexport default [turn, shapes];",
      'node_modules/vectors/index.js': "export * from './turn.js';\nexport * as shapes from './shapes.js';",
      'node_modules/vectors/shapes.js': 'export const star = () => Math.tan(1); // ! inexact-math',
      'node_modules/vectors/turn.js': `
        const cosine = (x) => Math.cos(x); // ! inexact-math
        const dice = () => Math.random();
        function turn(x) { return cosine(x); }
        function scatter() { return dice() + scatter(); }
        export { turn, scatter };`,
    }));

  test('a game that lies wholly in a package is reached', () =>
    expectMarked({
      'sim/game.ts': "export { game as default } from 'chess';",
      'node_modules/chess/index.js': 'export const game = { bot: () => Math.random() }; // ! random',
    }));

  test('a comment on the import allows the whole package', () =>
    expectMarked({
      ...wobble,
      'node_modules/wobble/wave.js': 'Math.sin(1);',
      'sim/game.ts': `// tickwork-allow: only its tables are used\n${game}`,
    }));
});

describe('state outside the world', () => {
  test('a write from a function is found', () =>
    expectMarked(`
      let count = 0;
      const seen = new Set();
      const UNITS = { orc: { health: 5, tags: [] } };
      class Ids { static next = 0; own = Ids.next++; } // ! module-state
      export default (world) => {
        count++; // ! module-state
        [count] = [1]; // ! module-state
        world.ok = seen.delete(1); // ! module-state
        UNITS.orc.tags.push(1); // ! module-state
        const { orc } = UNITS;
        orc.health -= 1; // ! module-state
        for (const tag of orc.tags) delete tag.name; // ! module-state
        Object.assign(UNITS.orc, world); // ! module-state
      };
    `));

  test('it is found where it is written, whichever file declares it', () =>
    expectMarked({
      'sim/state.ts': 'export const totals = { kills: 0 };\nexport default [];',
      'sim/index.ts': "export { totals as score } from './state.ts';",
      'sim/game.ts': `
        import list, * as state from './state.ts';
        import { score } from './index.ts';
        export default () => {
          score.kills += 1; // ! module-state
          state.totals.kills = 0; // ! module-state
          list.sort(); // ! module-state
        };`,
    }));

  test('reads, copies and locals are not state', () =>
    expectMarked(`
      const UNITS = [{ health: 5 }];
      const ORIGIN = vector();
      function vector() {}
      export default (world) => {
        let { health } = UNITS[0];
        health -= 1;
        const copy = { ...UNITS[0] };
        copy.health = 1;
        world.cells[UNITS.length] = ORIGIN.add(1);
        [...UNITS].sort();
        UNITS.filter(Boolean).reverse();
        Object.assign(world, UNITS[0]);
        { const UNITS = []; UNITS.push(1); }
      };
    `));

  test('content may be built and drawn at load, and not during a tick', () =>
    expectMarked({
      'sim/content.ts': `
        import { createRandom } from 'tickwork/sim';
        export const dice = createRandom('map');
        export const TREES = Array.from({ length: 9 }, () => dice.float());
        const KINDS = [];
        export function register(kind) { KINDS.push(kind); }
        export const maze = (seed) => createRandom(seed).int(0, 9);
        export function both() { KINDS.pop(); } // ! module-state`,
      'sim/game.ts': `
        import * as sim from 'tickwork/sim';
        import { both, dice, maze, register } from './content.ts';
        ['orc', 'elf'].forEach(register);
        (() => register(maze(1)))();
        both();
        export default {
          systems: { both },
          bot: () => dice.chance(0.5), // ! cosmetic-random
          join: () => sim.createRandom(1), // ! cosmetic-random
        };`,
    }));
});

test('a comment with a reason allows its line, or every write to what it declares', () =>
  expectMarked(`
    // tickwork-allow: paths depend on the map alone
    const paths = new Map();
    export default () => {
      paths.set(1, 2);
      paths.clear();
      Date.now(); // tickwork-allow: only logged
      Date.now(); // ! time
      /* tickwork-allow: */ // ! allow
      Math.random(); // ! random
    };
  `));

describe('the view', () => {
  test('it keeps no time or randomness of its own', () =>
    expectMarked({
      'index.html': `
        <!-- <script type="module" src="view/old.ts"></script> -->
        <script src='view/main.tsx' type='module'></script>
        <script type="module">
          setInterval(() => {}); // ! view-time
        </script>`,
      'sim/game.ts': 'export default Math.random(); // ! random',
      'view/old.ts': 'Math.random();',
      'view/main.tsx': `
        import game from '../sim/game.ts';
        import 'confetti';
        import { Hud } from './hud.tsx';
        const { now } = Date; // ! view-time
        new Date(); // ! view-time
        window.setTimeout(game); // ! view-time
        requestAnimationFrame(game); // ! view-time
        <Hud x={Math.sin(1)} y={new Date(0)} z={document.title} />;`,
      'view/hud.tsx': `
        export const Hud = () => performance.now(); // ! view-time
        Math.random(); // ! view-random`,
      'node_modules/confetti/index.js': 'Math.random();',
    }));

  test("the engine's own skins keep to that", async () => {
    const paths = listFiles('src/ui').filter((path) => /(?<!\.test)\.tsx?$/.test(path));
    const files = await Promise.all(paths.map((path) => readSource(`src/ui/${path}`)));
    expect(files.length).toBeGreaterThan(10);
    expect(report('.', files, lintView)).toEqual([]);
  });
});

test.each(readdirSync('games'))('the bundled game "%s" passes', async (name) => {
  expect(await checkSource(gameFolder(`games/${name}`))).toEqual([]);
});
