import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { CHECKOUT, expect, test } from './support/index.ts';

// Both addresses are answered from the built fixture, without a network. Only the first is a secure context.
const SECURE = 'http://localhost/';
const PLAIN_HTTP = 'http://lan.test/';
const STILL = { x: 0, y: 0 };
const UP = { x: 0, y: -1 };
const RIGHT = { x: 1, y: 0 };

let outDir: string;

test.beforeAll(async () => {
  outDir = await mkdtemp(join(tmpdir(), 'tickwork-input-'));
  const root = join(CHECKOUT, 'test/browser/input');
  await build({ root, configFile: false, logLevel: 'error', build: { outDir } });
});

test.afterAll(() => rm(outDir, { recursive: true }));

test.beforeEach(async ({ page }) => {
  await page.route('**', (route) => {
    const { pathname } = new URL(route.request().url());
    const path = join(outDir, pathname === '/' ? 'index.html' : pathname);
    return route.fulfill({ path, headers: { 'content-security-policy': "default-src 'self'" } });
  });
  await page.goto(SECURE);
});

const read = (page) => page.evaluate(() => controls.read());
const seenBy = (page) => page.evaluate(() => seen);
const deviceOf = (page) => page.evaluate(() => controls.device);
const readLook = (page, elapsedMs = 16) => page.evaluate((it) => look.read(it), elapsedMs);
const turn = (x, y) => ({ x: expect.closeTo(x, 4), y: expect.closeTo(y, 4) });
const readPointer = (page) => page.evaluate(() => controls.read() && controls.pointer);

/** A press on another keyboard layout, which Playwright's own keyboard does not have. */
async function pressKey(page, code, key, modifiers = 0) {
  const devtools = await page.context().newCDPSession(page);
  for (const type of ['keyDown', 'keyUp'])
    await devtools.send('Input.dispatchKeyEvent', { type, code, key, modifiers });
}

test.describe('keyboard', () => {
  test('keys move within the unit circle, and opposite keys cancel', async ({ page }) => {
    await page.keyboard.down('KeyW');
    expect((await read(page)).move).toEqual(UP);
    await page.keyboard.down('ArrowRight');
    expect((await read(page)).move).toEqual({
      x: expect.closeTo(Math.SQRT1_2),
      y: expect.closeTo(-Math.SQRT1_2),
    });
    await page.keyboard.down('KeyS');
    expect((await read(page)).move).toEqual(RIGHT);
  });

  test('a tap between two reads shows in exactly one', async ({ page }) => {
    await page.keyboard.press('Space');
    await page.keyboard.press('KeyW');
    expect(await read(page)).toMatchObject({ dash: true, move: UP });
    expect(await read(page)).toMatchObject({ dash: false, move: STILL });
  });

  test('only bound keys are kept from the browser, and no chord is', async ({ page }) => {
    for (const keys of ['KeyP', 'Control+KeyA', 'Meta+KeyD']) await page.keyboard.press(keys);
    expect((await read(page)).move).toEqual(STILL);
    for (const keys of ['Alt+KeyD', 'ArrowDown']) await page.keyboard.press(keys);
    expect((await seenBy(page)).prevented).toEqual(['ArrowDown']);
  });

  const interruptions = {
    'leaving the window': (page) => page.evaluate(() => window.dispatchEvent(new Event('blur'))),
    'hiding the tab': (page) => page.evaluate(() => document.dispatchEvent(new Event('visibilitychange'))),
    'releasing Cmd': (page) => page.keyboard.press('Meta'),
    'a context menu': (page) => page.locator('#ready').dispatchEvent('contextmenu'),
    'focusing a field': (page) => page.focus('#chat'),
    'focusing a field in a shadow tree': (page) => page.focus('#open input'),
  };
  for (const [name, interrupt] of Object.entries(interruptions)) {
    test(`${name} releases held keys`, async ({ page }) => {
      await page.keyboard.down('KeyW');
      expect([(await read(page)).move, (await read(page)).move]).toEqual([UP, UP]);
      await interrupt(page);
      expect((await read(page)).move).toEqual(STILL);
    });
  }

  test('a page that swallows keyup leaves no key stuck', async ({ page }) => {
    await page.evaluate(() => document.addEventListener('keyup', (event) => event.stopPropagation()));
    await page.keyboard.press('KeyW');
    expect([(await read(page)).move, (await read(page)).move]).toEqual([UP, STILL]);
  });

  test('arrows gives whole steps', async ({ page }) => {
    const arrows = () => page.evaluate(() => input.arrows());
    expect(await arrows()).toEqual(STILL);
    await page.keyboard.down('ArrowLeft');
    await page.keyboard.press('KeyS');
    expect([await arrows(), await arrows()]).toEqual([
      { x: -1, y: 1 },
      { x: -1, y: 0 },
    ]);
  });

  test('dispose releases everything and leaves the page as it was', async ({ page }) => {
    await page.keyboard.down('KeyW');
    await page.evaluate(() => controls.dispose());
    await page.keyboard.press('Space');
    expect(await read(page)).toMatchObject({ dash: false, move: STILL });
    await expect(page.locator('.tickwork-touch')).toHaveCount(0);
    await expect(page.locator('canvas')).toHaveCSS('touch-action', 'auto');
  });
});

test.describe('fields and widgets', () => {
  for (const field of ['#chat', '#notes', '#editor', '#open', '#closed']) {
    test(`typing in ${field} moves nobody`, async ({ page }) => {
      await page.click(field);
      await page.keyboard.type('wd ');
      expect(await read(page)).toMatchObject({ dash: false, move: STILL });
      expect((await seenBy(page)).prevented).toEqual([]);
      await page.click('canvas');
      await page.keyboard.press('KeyW');
      expect((await read(page)).move).toEqual(UP);
    });
  }

  test('a widget in focus keeps its own keys, and the others still play', async ({ page }) => {
    for (const key of ['Space', 'Enter', 'KeyW']) await page.press('#ready', key);
    await page.press('#mute', 'Space');
    await page.press('#volume', 'ArrowRight');
    expect(await read(page)).toMatchObject({ dash: false, move: UP });
    expect((await seenBy(page)).clicks).toBe(2);
    await expect(page.locator('#mute')).toBeChecked();
    await expect(page.locator('#volume')).toHaveValue('51');
  });

  test('Enter submits a field once however long it is held, and Shift+Enter adds a line', async ({
    page,
  }) => {
    await page.fill('#notes', 'a');
    for (const key of ['Shift+Enter', 'b']) await page.keyboard.press(key);
    await page.keyboard.down('Enter');
    await page.keyboard.down('Enter');
    expect((await seenBy(page)).sent).toEqual(['a\nb']);
    expect((await read(page)).dash).toBe(false);
  });

  const imeOrders = { Chromium: ['enter', 'commit'], Safari: ['commit', 'enter'] };
  for (const [browser, order] of Object.entries(imeOrders)) {
    test(`the Enter that confirms an IME word sends nothing, in ${browser}'s order`, async ({ page }) => {
      const devtools = await page.context().newCDPSession(page);
      const steps = {
        enter: [
          'Input.dispatchKeyEvent',
          { type: 'rawKeyDown', key: 'Enter', code: 'Enter', windowsVirtualKeyCode: 229 },
        ],
        commit: ['Input.insertText', { text: '日本' }],
      };
      await page.focus('#chat');
      await devtools.send('Input.imeSetComposition', { text: 'にほん', selectionStart: 3, selectionEnd: 3 });
      for (const step of order) await devtools.send(...steps[step]);
      expect((await seenBy(page)).sent).toEqual([]);
      await page.keyboard.press('Enter');
      expect((await seenBy(page)).sent).toEqual(['日本']);
    });
  }
});

test.describe('layouts and rebinding', () => {
  const label = (page, ...names) => page.evaluate((it) => controls.label(...it), names);
  const rebindUp = (page) => page.evaluate(() => controls.rebind('move', { up: ['KeyI'] }));
  const startCapture = (page) =>
    page.evaluate(() => {
      window.captured = controls.captureKey();
    });
  const captured = (page) => page.evaluate(() => window.captured);

  test('keys bind by position, and on plain http labels are learnt from presses', async ({ page }) => {
    await page.goto(PLAIN_HTTP);
    expect(await page.evaluate(() => 'keyboard' in navigator)).toBe(false);
    expect(await label(page, 'move')).toBe('WASD');
    await pressKey(page, 'KeyZ', 'w');
    expect((await read(page)).move).toEqual(STILL);
    await pressKey(page, 'KeyW', 'z');
    expect((await read(page)).move).toEqual(UP);
    await pressKey(page, 'KeyW', 'Â', 1);
    expect(await label(page, 'move', 'up')).toBe('Z');
  });

  test('labels come from the layout map before any press', async ({ page }) => {
    await page.addInitScript(() => {
      navigator.keyboard.getLayoutMap = async () =>
        new Map(Object.entries({ KeyW: 'z', KeyA: 'q', Digit1: '&' }));
    });
    await page.reload();
    expect(await label(page, 'move')).toBe('ZQSD');
    expect([await label(page, 'dash'), await label(page, 'block')]).toEqual(['Space', 'Right click']);
    await page.evaluate(() =>
      controls.rebind('move', { up: ['ShiftLeft'], left: ['Digit1'], down: ['ArrowDown'] }),
    );
    expect(await label(page, 'move')).toBe('Left Shift, 1, ↓, D');
  });

  test('a rebinding outlasts a reload, until it is reset', async ({ page }) => {
    await rebindUp(page);
    await page.reload();
    await page.keyboard.press('KeyW');
    expect((await read(page)).move).toEqual(STILL);
    await page.keyboard.press('KeyI');
    expect((await read(page)).move).toEqual(UP);
    await page.evaluate(() => controls.resetKeys());
    await page.reload();
    expect(await label(page, 'move')).toBe('WASD');
  });

  test('a rebound key leaves the action that had it', async ({ page }) => {
    await page.evaluate(() => controls.rebind('dash', ['KeyW']));
    await page.keyboard.press('KeyW');
    expect(await read(page)).toMatchObject({ dash: true, move: STILL });
    expect(await page.evaluate(() => controls.keys('move', 'up'))).toEqual(['ArrowUp']);
  });

  test('rebinding works where storage and the layout map are refused', async ({ page }) => {
    await page.addInitScript(() => {
      const refuse = () => {
        throw new DOMException('Denied', 'SecurityError');
      };
      Object.defineProperty(window, 'localStorage', { get: refuse });
      navigator.keyboard.getLayoutMap = async () => refuse();
    });
    await page.reload();
    await rebindUp(page);
    expect(await label(page, 'move')).toBe('IASD');
  });

  test('damaged saved keys leave the defaults', async ({ page }) => {
    for (const saved of ['{', 'null', '{"move.up":["ControlLeft"],"move.left":7,"gone":["KeyG"]}']) {
      await page.evaluate((text) => localStorage.setItem('tickwork.keys.fixture', text), saved);
      await page.reload();
      expect(await label(page, 'move')).toBe('WASD');
    }
  });

  test('a captured key neither plays nor presses the button in focus', async ({ page }) => {
    await page.focus('#ready');
    await startCapture(page);
    for (const keys of ['Control+KeyA', 'Meta', 'Space']) await page.keyboard.press(keys);
    expect(await captured(page)).toBe('Space');
    await startCapture(page);
    await page.keyboard.press('KeyW');
    expect(await captured(page)).toBe('KeyW');
    expect(await read(page)).toMatchObject({ dash: false, move: STILL });
    expect((await seenBy(page)).clicks).toBe(0);
  });

  test('Escape, a click and dispose each cancel a capture', async ({ page }) => {
    const cancellations = [
      () => page.keyboard.press('Escape'),
      () => page.click('canvas'),
      () => page.evaluate(() => controls.dispose()),
    ];
    for (const cancel of cancellations) {
      await startCapture(page);
      await cancel();
      expect(await captured(page)).toBeUndefined();
    }
  });

  test('a wrong declaration is refused with its fix', async ({ page }) => {
    const create = (actions) => page.evaluate(`input.createControls(${actions}, { surface })`);
    await expect(create("{ crouch: input.button({ keys: ['ControlLeft'] }) }")).rejects.toThrow(
      'Ctrl+W closes',
    );
    await expect(create('{ a: input.stick(), b: input.stick() }')).rejects.toThrow('Give "b" the other side');
    await expect(page.evaluate('input.createControls({})')).rejects.toThrow('{ surface: canvas }');
  });
});

test.describe('mouse', () => {
  test('position is in the surface, and wheel and movement count from read to read', async ({ page }) => {
    await page.mouse.move(110, 300);
    await read(page);
    await page.mouse.move(140, 280, { steps: 3 });
    expect(await readPointer(page)).toMatchObject({
      x: 130,
      y: 180,
      movementX: expect.closeTo(30),
      movementY: expect.closeTo(-20),
    });
    await page.mouse.wheel(0, 120);
    await expect.poll(async () => (await readPointer(page)).wheel).toBe(120);
    expect(await readPointer(page)).toMatchObject({ x: 130, wheel: 0, movementX: 0 });
  });

  test('a click shows once, and only on the surface', async ({ page }) => {
    await page.click('#ready');
    expect((await read(page)).dash).toBe(false);
    await page.click('canvas');
    expect([(await read(page)).dash, (await read(page)).dash]).toEqual([true, false]);
  });

  test('two buttons hold at once without a menu, and release beyond the surface', async ({ page }) => {
    await page.hover('canvas');
    await page.mouse.down();
    await page.mouse.down({ button: 'right' });
    expect(await read(page)).toMatchObject({ dash: true, block: true });
    expect((await seenBy(page)).prevented).toEqual(['contextmenu']);
    await page.mouse.up({ button: 'right' });
    await page.mouse.move(5, 5);
    expect((await readPointer(page)).buttons).toBe(1);
    await page.mouse.up();
    expect((await readPointer(page)).buttons).toBe(0);
  });

  test('the wheel can be captured and bound, and a turn shows once', async ({ page }) => {
    await page.hover('canvas');
    await page.evaluate(
      () => void controls.captureKey({ wheel: true }).then((code) => controls.rebind('dash', [code])),
    );
    await page.mouse.wheel(0, -120);
    await expect.poll(() => page.evaluate(() => controls.label('dash'))).toBe('Wheel Up');
    expect([(await read(page)).dash, (await read(page)).dash]).toEqual([true, false]);
  });
});

test.describe('mouse look', () => {
  /** Clicks to take the mouse, from a browser that first refuses with each of these errors. */
  async function lockAfter(page, refusals) {
    await page.evaluate((names) => {
      window.requests = [];
      surface.requestPointerLock = async (options) => {
        requests.push(options?.unadjustedMovement === true);
        if (names.length > 0) throw new DOMException('Refused', names.shift());
        return Element.prototype.requestPointerLock.call(surface);
      };
      surface.onclick = () => {
        window.locking = look.lock();
      };
    }, refusals);
    await page.mouse.click(600, 400);
  }
  const moveBy = (page, ...movements) =>
    page.evaluate((all) => {
      for (const [movementX, movementY] of all)
        surface.dispatchEvent(new MouseEvent('mousemove', { movementX, movementY }));
    }, movements);

  test('only a locked mouse turns the view, without its spikes, and the real state is reported', async ({
    page,
  }) => {
    await page.mouse.move(600, 400, { steps: 2 });
    expect(await readLook(page)).toEqual(STILL);
    await page.evaluate(() => surface.addEventListener('click', () => look.lock()));
    await page.mouse.click(600, 400);
    await page.waitForFunction(() => seen.locks.length === 1);
    await readLook(page);
    await moveBy(page, [30, -10], [900, 0], [20, 0]);
    expect([await readLook(page), await readLook(page)]).toEqual([turn(0.1, -0.02), STILL]);
    await read(page);
    await page.mouse.down({ button: 'right' });
    expect(await read(page)).toMatchObject({ block: true, dash: false });
    await page.evaluate(() => document.exitPointerLock());
    await page.waitForFunction(() => seen.locks.length === 2);
    expect(await page.evaluate(() => [look.isLocked, seen.locks])).toEqual([false, [true, false]]);
  });

  test('the lock asks for unadjusted movement, outlasts a refusal until unlock, and falls back', async ({
    page,
  }) => {
    await lockAfter(page, Array(9).fill('SecurityError'));
    await page.evaluate(() => look.unlock());
    expect(await page.evaluate(async () => [await locking, seen.locks])).toEqual([false, []]);
    await lockAfter(page, ['SecurityError', 'SecurityError', 'NotSupportedError']);
    expect(await page.evaluate(async () => [await locking, requests])).toEqual([
      true,
      [true, true, true, false],
    ]);
  });
});

test.describe('gamepad', () => {
  const connect = (page, { axes = [0, 0, 0, 0], pressed = [], mapping = 'standard' }) => {
    const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: pressed.includes(index) }));
    return page.evaluate(
      (pad) => {
        navigator.getGamepads = () => [null, pad];
      },
      { axes, buttons, mapping },
    );
  };

  test('sticks have a round dead zone and stay within the unit circle', async ({ page }) => {
    await connect(page, { axes: [0.1, -0.15, 0, 0] });
    expect([(await read(page)).move, await deviceOf(page)]).toEqual([STILL, 'keyboard']);
    await connect(page, { axes: [0.6, 0, 1, 1], pressed: [0, 12] });
    expect(await read(page)).toEqual({
      move: { x: expect.closeTo(0.5), y: 0 },
      aim: { x: expect.closeTo(Math.SQRT1_2), y: expect.closeTo(Math.SQRT1_2) },
      menu: UP,
      dash: true,
      block: false,
    });
    expect(await deviceOf(page)).toBe('gamepad');
  });

  test('the right stick turns the view by the time that passed, and a trigger is a button', async ({
    page,
  }) => {
    await connect(page, { axes: [0, 0, 0.6, 0], pressed: [7] });
    expect([await readLook(page, 40), await readLook(page, 5000)]).toEqual([turn(0.035, 0), turn(0.0875, 0)]);
    expect((await read(page)).block).toBe(true);
  });

  test('a device with an unknown layout, or a pad in a window without focus, moves nobody', async ({
    page,
  }) => {
    await connect(page, { axes: [-1, -1], mapping: '' });
    expect((await read(page)).move).toEqual(STILL);
    await connect(page, { axes: [1, 0, 0, 0] });
    await page.evaluate('document.hasFocus = () => false');
    expect((await read(page)).move).toEqual(STILL);
  });

  test('keys work where getGamepads is missing or throws', async ({ page }) => {
    for (const broken of ['undefined', "() => { throw new DOMException('Denied', 'SecurityError'); }"]) {
      await page.evaluate(`{ navigator.getGamepads = ${broken}; null; }`);
      await page.keyboard.press('KeyW');
      expect((await read(page)).move).toEqual(UP);
    }
  });
});

/** Real touch input. Each step names the fingers that it changes, as `[id, x, y]`. */
async function touchScreen(page) {
  const devtools = await page.context().newCDPSession(page);
  const step =
    (type) =>
    async (...fingers) => {
      await devtools.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: fingers.map(([id, x, y]) => ({ id, x, y })),
      });
      // Chromium holds moves back until the next frame.
      await page.evaluate(() => new Promise(requestAnimationFrame));
    };
  return {
    press: step('touchStart'),
    move: step('touchMove'),
    lift: step('touchEnd'),
    cancel: step('touchCancel'),
  };
}

test('on a desktop, touch controls come with a touch and go with a key', async ({ page }) => {
  const dash = page.getByRole('button', { name: 'Dash' });
  await expect(dash).toBeHidden();
  await (await touchScreen(page)).press([0, 900, 300]);
  await expect(dash).toBeVisible();
  await page.keyboard.press('KeyW');
  await expect(dash).toBeHidden();
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('the controls are there at once, styled under a strict CSP, and stay while typing', async ({
    page,
  }) => {
    await expect(page.getByRole('button', { name: 'Dash' })).toHaveCSS('width', '80px');
    await page.press('#chat', 'a');
    expect(await deviceOf(page)).toBe('touch');
    await expect(page.getByRole('button', { name: '<b>' })).toBeInViewport({ ratio: 1 });
  });

  test('the stick starts under the finger and trails it', async ({ page }) => {
    const screen = await touchScreen(page);
    await screen.press([0, 60, 400]);
    expect(await read(page)).toMatchObject({ move: STILL, dash: false });
    await screen.move([0, 360, 400]);
    expect((await read(page)).move).toEqual(RIGHT);
    await screen.move([0, 250, 400]);
    expect((await read(page)).move).toEqual({ x: -1, y: 0 });
    await screen.cancel();
    expect((await read(page)).move).toEqual(STILL);
  });

  test('three fingers steer, press and point at once', async ({ page }) => {
    const { x, y } = await page.getByRole('button', { name: 'Dash' }).boundingBox();
    const screen = await touchScreen(page);
    const onDash = [1, x + 40, y + 40];
    await screen.press([0, 100, 500]);
    await screen.move([0, 100, 400]);
    await screen.press(onDash);
    await screen.press([2, 300, 250]);
    expect(await read(page)).toMatchObject({ move: UP, dash: true });
    await screen.lift(onDash);
    expect(await read(page)).toMatchObject({ move: UP, dash: false });
    expect(await readPointer(page)).toMatchObject({ x: 290, y: 150, buttons: 1 });
    await page.evaluate(() => window.dispatchEvent(new Event('blur')));
    expect([(await read(page)).move, (await readPointer(page)).buttons]).toEqual([STILL, 0]);
  });

  test('a drag on the right half or from a held button turns the view, and the stick does not', async ({
    page,
  }) => {
    const { x, y } = await page.getByRole('button', { name: 'Dash' }).boundingBox();
    const screen = await touchScreen(page);
    await screen.press([0, 100, 500], [1, x + 40, y + 40], [2, 300, 250]);
    await screen.move([0, 100, 400], [2, 260, 250]);
    expect(await readLook(page)).toEqual(turn(-0.2, 0));
    await screen.move([1, x + 40, y - 60]);
    expect(await readLook(page)).toEqual(turn(0, -0.5));
    expect(await read(page)).toMatchObject({ move: UP, dash: true });
  });

  test('a flick and a tap between two reads show in exactly one', async ({ page }) => {
    const screen = await touchScreen(page);
    await screen.press([0, 60, 400]);
    await screen.move([0, 160, 400]);
    await screen.lift();
    await page.getByRole('button', { name: 'Dash' }).tap();
    expect(await read(page)).toMatchObject({ move: RIGHT, dash: true });
    expect(await read(page)).toMatchObject({ move: STILL, dash: false });
  });
});
