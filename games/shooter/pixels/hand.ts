import type { Page } from '@playwright/test';
import { math } from 'tickwork/sim';
import { BODY } from '../data/soldier.ts';

export type Point = readonly [x: number, y: number, z: number];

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

  /** Turns from where the last frame looked to a point, and gives its distance over the ground. */
  async face([x, y, z]: Point): Promise<number> {
    const { feet, eye } = await this.look();
    const [dx, dz] = [x - feet[0], z - feet[2]];
    const metres = Math.hypot(dx, dz);
    const pitch = Math.atan2(y - feet[1] - (BODY.height - BODY.brow), metres);
    await this.turn(math.wrapAngle(Math.atan2(-dx, -dz) - eye.yaw), pitch - eye.pitch);
    return metres;
  }

  /** Turns to the nearest living enemy, at this height above its feet. */
  async aimAtEnemy(height: number): Promise<void> {
    const { feet, enemies } = await this.look();
    const metresTo = ([x, , z]: Point): number => Math.hypot(x - feet[0], z - feet[2]);
    const [nearest] = enemies.toSorted((a, b) => metresTo(a) - metresTo(b));
    if (nearest) await this.face([nearest[0], nearest[1] + height, nearest[2]]);
  }

  private look() {
    return this.page.evaluate(() => {
      const { view, soldier, eye } = window.slagline as NonNullable<Window['slagline']>;
      const { pose, score } = view;
      const feetOf = (it: number): Point => [pose.x[it], pose.y[it], pose.z[it]];
      const enemies = view
        .query('pose')
        .filter((it) => score.team[it] !== score.team[soldier] && pose.isAlive[it]);
      return { eye, feet: feetOf(soldier), enemies: enemies.map(feetOf) };
    });
  }
}
