// The page's clock in real time, with no harness.

import { expect, test } from 'tickwork/testing/pixels';
import { digest, MECHANISMS, PROBE } from './support.ts';

// So that a lock holds for its own test, and not for the whole file.
test.describe.configure({ mode: 'parallel' });

/** Runs in the page. */
function read() {
  const { room, playedMs, beats, tweened } = probe;
  const spinMs = document.querySelector('#spinner').getAnimations()[0].currentTime;
  return { nowMs: room.clock.now(), tick: room.view.tick, playedMs, beats, tweened, spinMs };
}

async function open(page, url) {
  await page.goto(url);
  await page.waitForFunction(() => window.probe?.room.view.tick > 3);
}

const reachTick = (page, tick) => page.waitForFunction((wanted) => probe.room.view.tick >= wanted, tick);

async function pause(page) {
  await page.evaluate(() => probe.room.clock.pause());
  await page.waitForTimeout(200);
  return page.evaluate(read);
}

const savedGame = async (page) => digest(await page.evaluate(async () => `${await probe.room.save()}`));

for (const [mechanism, gameDir] of Object.entries(MECHANISMS)) {
  test.describe(`solo play by ${mechanism}`, () => {
    test.use({ gameDir });

    test('a pause freezes the worker and the page, which go on from where they were', {
      lock: '-exclusive-',
    }, async ({ game, page }) => {
      await open(page, `${game.url}#net=solo`);
      const paused = await pause(page);
      const [world, picture] = [await savedGame(page), digest(await page.screenshot())];
      await page.waitForTimeout(1000);
      expect(await page.evaluate(read)).toEqual(paused);
      expect(await savedGame(page)).toBe(world);
      expect(digest(await page.screenshot())).toBe(picture);

      await page.evaluate(() => probe.room.clock.advance(500));
      await expect.poll(() => savedGame(page)).not.toBe(world);
      const stepped = await page.evaluate(read);
      expect(stepped.beats).toBeGreaterThanOrEqual(paused.beats + 10);
      expect(stepped.spinMs).toBeCloseTo(paused.spinMs + 500, 0);

      await page.evaluate(() => probe.room.clock.resume());
      await reachTick(page, paused.tick + 15);
      const spinRate = await page.evaluate(() => {
        probe.room.clock.scale = 4;
        return document.getAnimations()[0].playbackRate;
      });
      expect(spinRate).toBe(4);
      await reachTick(page, paused.tick + 55);
      // The second of the pause is 20 ticks, and shows in none of these.
      const later = await pause(page);
      const passedMs = later.nowMs - paused.nowMs;
      expect(Math.abs(later.tick - paused.tick - passedMs / 50)).toBeLessThan(15);
      expect(later.playedMs - paused.playedMs).toBeCloseTo(passedMs, 0);
    });
  });
}

test.describe(() => {
  test.use({ gameDir: PROBE });

  test('an animation that begins in a pause waits, unless it keeps real time', async ({ game, page }) => {
    await open(page, `${game.url}#net=solo`);
    await pause(page);
    const button = page.getByRole('button');
    await button.click();
    await page.waitForTimeout(300);
    await expect(button).not.toHaveCSS('translate', '60px');
    await page.evaluate(() => probe.room.clock.resume());
    await expect(button).toHaveCSS('translate', '60px');

    await pause(page);
    await page.evaluate(() => document.body.toggleAttribute('data-real-time'));
    await button.click();
    await expect(button).toHaveCSS('translate', 'none');
  });

  for (const net of ['server', 'rollback']) {
    test(`a ${net} room keeps real time, whatever the clock does`, async ({ game, page }) => {
      await open(page, `${game.url}#net=${net}&room=new`);
      const paused = await pause(page);
      await page.keyboard.down('ArrowRight');
      await page.waitForFunction(() => probe.room.view.body.x[probe.room.avatar] > 10);
      expect(await page.evaluate(read)).toMatchObject({ nowMs: paused.nowMs, beats: paused.beats });

      const { ticks, realMs } = await page.evaluate(async () => {
        const { room } = probe;
        const [tick, startMs] = [room.view.tick, performance.now()];
        room.clock.advance(60_000);
        room.clock.scale = 16;
        room.clock.resume();
        await new Promise((resolve) => setTimeout(resolve, 600));
        return { ticks: room.view.tick - tick, realMs: performance.now() - startMs };
      });
      expect(ticks).toBeLessThan(realMs / 50 + 40);
      expect(await page.evaluate(() => tickwork.status())).toMatchObject({ phase: 'playing', net });
    });
  }

  test('a paused solo player who joins a room gets real time', async ({ game, page }) => {
    await open(page, `${game.url}#net=solo`);
    const { tick } = await pause(page);
    await page.evaluate(() => probe.room.join('new'));
    await reachTick(page, tick + 5);
    expect(await page.evaluate(() => tickwork.status())).toMatchObject({ phase: 'playing', net: 'server' });
  });
});
