import { expect, test } from 'tickwork/testing/pixels';
import { arrange, CLASH, loadScene } from './scenes.ts';

for (const view of ['3d', '2d']) {
  test(`a fight, fog, a selection, a plan and the HUD in ${view}`, async ({ game, page }) => {
    test.setTimeout(300_000);
    await game.enterDeterministicMode(1, `#view=${view}`);
    await loadScene(game, page, arrange(CLASH));
    await page.getByRole('button', { name: 'Dismiss hints' }).click();
    await page.keyboard.press('Shift+KeyG');
    await page.keyboard.press('KeyQ');
    await page.keyboard.press('KeyW');
    // Half on the hall, so that both the free and the blocked tiles show.
    await page.mouse.move(480, 300);
    await game.advanceSteps(75);
    expect(await page.evaluate(() => window.ninefold?.renderer)).toBe(view);
    await game.expectRenderer(/^WebGL 2/);
    await game.expectFrame(view);
  });
}
