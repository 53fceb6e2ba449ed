import { expect, test } from 'tickwork/testing/pixels';
import { kindsOf } from '../data/catalogue.ts';
import { FACTION_NAMES, FACTIONS } from '../data/factions.ts';

test.use({ viewport: { width: 768, height: 480 } });

const PARADE = { x: 24, y: 60, width: 720, height: 376 };

for (const view of ['3d', '2d']) {
  test(`the gallery shows every unit and building of every faction in ${view}`, async ({ game, page }) => {
    test.setTimeout(300_000);
    await game.enterDeterministicMode(1, `#mode=gallery&view=${view}`);
    await game.expectRenderer(/^WebGL 2/);
    for (const faction of FACTION_NAMES) {
      await page.getByLabel('Faction').selectOption(FACTIONS[faction].title);
      await game.advanceSteps(1);
      await expect(page.getByRole('button')).toHaveText(
        kindsOf(faction)
          .toSorted((a, b) => Math.sign(b.tiles) - Math.sign(a.tiles))
          .map(({ title }) => title),
      );
      await game.expectFrame(`${faction}-${view}`, PARADE);
    }
    await page.getByLabel('Action', { exact: true }).selectOption('Attack');
    await page.getByRole('button').last().click();
    await game.advanceSteps(90);
    await expect(page.getByLabel('Graphics')).toHaveValue(view);
    await game.expectFrame(`close-${view}`, { x: 234, y: 80, width: 300, height: 300 });
  });
}
