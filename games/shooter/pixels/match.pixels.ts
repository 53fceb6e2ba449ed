import { expect, test } from 'tickwork/testing/pixels';
import { SPEEDS } from '../data/soldier.ts';
import { ticksIn } from '../sim/limits.ts';
import { Hand, type Point } from './hand.ts';

test.use({ viewport: { width: 768, height: 432 } });
test.setTimeout(300_000);

/** Out of the west bay and across the alley, to the hall's door. */
const TO_HALL: Point[] = [
  [-32, 1.6, 8.5],
  [-24, 1.6, 8.5],
  [-22.8, 1.6, 0.5],
  [-16.5, 2.2, 0.3],
];
const TO_YARD: Point[] = [[-16.5, 1.6, 13]];

test('the foundry, on a run from a bay through the hall to the yard', async ({ game, page }) => {
  const hand = new Hand(page);
  const run = async (route: Point[]): Promise<void> => {
    await page.keyboard.down('KeyW');
    for (const point of route) await game.advanceSteps(ticksIn((await hand.face(point)) / SPEEDS.run));
    await page.keyboard.up('KeyW');
  };
  await game.enterDeterministicMode(1, '#name=Ada&practice=standing');
  await game.advanceSteps(2);
  await game.expectRenderer(/^WebGL 2/);
  await game.expectFrame('menu');

  await hand.takeMouse();
  await run(TO_HALL);
  await game.expectFrame('hall');

  await run(TO_YARD);
  await hand.face([0, 2.5, 10]);
  await page.keyboard.press('Digit2');
  await game.advanceSteps(40);
  await game.expectFrame('yard');
});

test('the HUD through a kill, the scope and a round’s end', async ({ game, page }) => {
  const hand = new Hand(page);
  await game.enterDeterministicMode(
    1,
    '#name=Ada&practice=standing&map=range&protectionSeconds=0&scoreLimit=2',
  );
  await game.advanceSteps(2);
  await game.expectRenderer(/^WebGL 2/);
  await hand.takeMouse();
  await hand.aimAtEnemy(0.8);
  await page.mouse.down();
  await game.advanceSteps(60);
  await page.mouse.up();
  await expect(page.getByRole('list', { name: 'Kills' })).toContainText('Ada killed');
  await game.expectFrame('kill');

  await page.keyboard.press('Digit3');
  await hand.aimAtEnemy(1.66);
  await page.mouse.down({ button: 'right' });
  await game.advanceSteps(90);
  await game.expectFrame('scope');

  await page.mouse.down();
  await page.mouse.up({ button: 'right' });
  await game.advanceSteps(30);
  await expect(page.getByRole('heading', { name: 'Victory' })).toBeVisible();
  await game.expectFrame('victory');
});
