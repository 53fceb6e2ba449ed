import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { Bindings } from './bindings.ts';
import { button, stick } from './index.ts';

const create = () => new Bindings({ move: stick(), dash: button({ keys: ['Space'] }) });

test.each(['ControlLeft', 'MetaRight', 'Ctrl+KeyW'])('%s cannot be bound', (code) => {
  expect(() => new Bindings({ crouch: button({ keys: [code] }) })).toThrow('belong to the browser');
  expect(() => create().rebind('move', { up: [code] })).toThrow('belong to the browser');
});

test.each(['w', 'Shift', 'Up', undefined])('%s is not a position, and the error shows what is', (code) => {
  expect(() => create().rebind('dash', [code])).toThrow(/KeyboardEvent.code.*'KeyW'/);
});

test('a wrong action, direction or list is named', () => {
  expect(() => create().rebind('jump', ['KeyJ'])).toThrow(/no control "jump".*move.up.*dash/);
  expect(() => create().rebind('move', { forward: ['KeyJ'] })).toThrow('no control "move.forward"');
  expect(() => create().rebind('dash', 'KeyJ')).toThrow('must be a list');
});

test('a refused rebinding changes nothing', () => {
  const bindings = create();
  expect(() => bindings.rebind('move', { up: ['Space'], down: ['ControlLeft'] })).toThrow();
  expect([bindings.keys('move', 'up'), bindings.keys('dash')]).toEqual([['KeyW', 'ArrowUp'], ['Space']]);
});

test('a page pays only for what it imports', async () => {
  const entry = fileURLToPath(new URL('./index.ts', import.meta.url));
  const bundle = async (name) => {
    const source = `import { ${name} } from ${JSON.stringify(entry)}; console.log(${name});`;
    const page = {
      name: 'page',
      resolveId: (id) => (id === 'page' ? id : null),
      load: (id) => (id === 'page' ? source : null),
    };
    const { output } = await build({
      configFile: false,
      logLevel: 'error',
      plugins: [page],
      build: { write: false, rolldownOptions: { input: 'page' } },
    });
    return output[0].code;
  };
  expect(await bundle('arrows')).not.toMatch(/pointerdown|getGamepads|localStorage/);
  expect(await bundle('onSubmit')).not.toMatch(/KeyW|keyup/);
  const controls = await bundle('createControls');
  expect(controls).toMatch(/getGamepads/);
  expect(controls).not.toMatch(/requestPointerLock/);
});
