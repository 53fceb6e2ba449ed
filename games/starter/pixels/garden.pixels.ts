// After a change that is meant to show, run these with --update-snapshots, and commit the new baselines.

import { expect, test } from 'tickwork/testing/pixels';

test.beforeEach(async ({ game }) => {
  await game.enterDeterministicMode(7);
  await game.expectRenderer('canvas 2D');
});

test('the garden in play', async ({ game }) => {
  await game.advanceSteps(150);
  await game.expectFrame('play');
});

test('a dash leaves a trail', async ({ game, page }) => {
  await page.keyboard.down('KeyS');
  await game.advanceSteps(20);
  await page.keyboard.press('Space');
  await game.advanceSteps(16);
  await game.expectFrame('dash', { x: 40, y: 200, width: 240, height: 180 });
});

test('the menu opens, and takes a name', async ({ game, page }) => {
  await page.getByRole('button', { name: 'Menu' }).click();
  await page.getByLabel('Your name').pressSequentially('Ada');
  await game.advanceSteps(1);
  await expect(page.getByLabel('Your name')).toHaveValue('Ada');
  await game.expectFrame('menu', page.locator('#menu'));
});
