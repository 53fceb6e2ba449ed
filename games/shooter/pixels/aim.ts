import type { Page } from '@playwright/test';
import type {} from '../view/shell/session.ts';

const RADIANS_PER_COUNT = 0.002;
/** The game would take a much larger move for a fault of the mouse. */
const MAX_COUNTS = 200;

/** A mouse that the game has locked. Playwright's has a position, so this keeps track of it. */
export class Hand {
  private readonly page: Page;
  private x = 0;
  private y = 0;

  constructor(page: Page) {
    this.page = page;
  }

  /** Clicks the menu's large button, and waits for the menu to give way. */
  async takeMouse(): Promise<void> {
    const { page } = this;
    const box = await page.getByRole('button', { name: /^Click to/ }).boundingBox();
    if (!box) throw new Error('The menu is not open.');
    this.x = Math.round(box.x + box.width / 2);
    this.y = Math.round(box.y + box.height / 2);
    await page.mouse.click(this.x, this.y);
    await page.getByRole('dialog', { name: 'Menu' }).waitFor({ state: 'hidden' });
  }

  /** By radians, to the left and upwards, at the usual sensitivity from the hip. */
  async turn(yaw: number, pitch = 0): Promise<void> {
    const [right, down] = [yaw, pitch].map((radians) => -Math.round(radians / RADIANS_PER_COUNT));
    this.x += right;
    this.y += down;
    await this.page.mouse.move(this.x, this.y, {
      steps: 1 + Math.floor(Math.hypot(right, down) / MAX_COUNTS),
    });
  }

  /** Turns to the nearest living enemy on the screen's last frame, at this height above its feet. */
  async aimAtEnemy(height: number): Promise<void> {
    const [yaw, pitch] = await this.page.evaluate((height) => {
      const { view, soldier, eye } = window.slagline as NonNullable<Window['slagline']>;
      const { pose, score } = view;
      const [way] = view
        .query('pose')
        .filter((other) => score.team[other] !== score.team[soldier] && pose.isAlive[other])
        .map((other) => [pose.x, pose.y, pose.z].map((axis) => axis[other] - axis[soldier]))
        .sort((a, b) => Math.hypot(...a) - Math.hypot(...b));
      if (!way) return [0, 0];
      const [x, y, z] = way;
      const yaw = Math.atan2(-x, -z) - eye.yaw;
      const pitch = Math.atan2(y + height - 1.64, Math.hypot(x, z)) - eye.pitch;
      return [Math.atan2(Math.sin(yaw), Math.cos(yaw)), pitch];
    }, height);
    await this.turn(yaw, pitch);
  }
}
