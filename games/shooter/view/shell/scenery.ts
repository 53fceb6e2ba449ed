import { hideLoading, showFailure, showLoading } from 'tickwork/dom';
import { levelOf } from '../../sim/levels/catalogue.ts';
import type { View } from '../../sim/schema.ts';
import { titleOf } from '../hud/words.ts';
import type { World } from '../world/index.ts';

/** Keeps the world's level that of the match, behind the loading screen while it changes. */
export class Scenery {
  private readonly world: World;
  private map: string | undefined;
  private isBuilding = false;

  constructor(world: World) {
    this.world = world;
  }

  /** Whether the view's level can be drawn. If not, it is on its way. */
  isReadyFor(view: View): boolean {
    if (!this.isBuilding && view.options.map !== this.map) this.build(view);
    if (!this.isBuilding) hideLoading();
    return !this.isBuilding;
  }

  private async build(view: View): Promise<void> {
    const { map } = view.options;
    this.isBuilding = true;
    showLoading(`Building the map: ${titleOf(map)}…`, 0.8);
    try {
      await this.world.setLevel(levelOf(view));
      this.map = map;
      this.isBuilding = false;
    } catch (error) {
      showFailure(`The map “${titleOf(map)}” could not be shown. ${(error as Error).message}`);
    }
  }
}
