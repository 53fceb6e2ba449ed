// The computer's spending. What it asks for first has first call on its gold and wood.
import type { Entity } from 'tickwork/sim';
import type { Kind } from '../../data/catalogue.ts';
import type { Cost } from '../../data/types.ts';
import { missingFor } from '../economy/costs.ts';
import { type Job, jobNamed, whyNotProduce } from '../economy/jobs.ts';
import { ticksOf } from '../limits.ts';
import type { Spot } from '../map/terrain.ts';
import { spareWorker } from './labour.ts';
import type { Picture } from './picture.ts';

/** A building is given its next job this near to the end of the last, so that little gold lies in queues. */
const NEARLY_DONE_SECONDS = 2.5;

export class Purse {
  gold: number;
  wood: number;
  private readonly picture: Picture;

  constructor(picture: Picture) {
    const { gold, wood } = picture.world.realm.get(picture.realm);
    this.picture = picture;
    this.gold = gold;
    this.wood = wood;
    for (const { kind } of picture.planned) this.setAside(kind);
  }

  canAfford({ gold, wood }: Cost): boolean {
    return this.gold >= gold && (wood === 0 || this.wood >= wood);
  }

  /** Returns whether there was enough. If not, what there is stays saved for it. */
  setAside(cost: Cost): boolean {
    const isEnough = this.canAfford(cost);
    // There is no use in holding gold back for something that waits for wood.
    if (this.wood >= cost.wood / 2) this.gold -= cost.gold;
    this.wood -= cost.wood;
    return isEnough;
  }

  /** Has one of these buildings make something, if one is free and the rules allow, or else saves up. */
  produce(buildings: readonly Entity[], job: Job): void {
    const { world, player } = this.picture;
    const building = buildings.find(
      (it) => this.isFree(it) && [undefined, 'gold', 'wood'].includes(whyNotProduce(world, it, job)),
    );
    if (building !== undefined && this.setAside(job))
      world.command(player, 'produce', { units: [building], job: job.name });
  }

  /** `locate` is asked only once there is enough to pay. */
  build(kind: Kind, locate: () => Spot | undefined, builder?: Entity): void {
    const { picture } = this;
    const { world } = picture;
    if (missingFor(world, picture.realm, kind).length > 0 || !this.setAside(kind)) return;
    const site = locate();
    const worker = builder ?? (site && spareWorker(picture, site.x, site.y));
    if (!site || worker === undefined) return;
    world.command(picture.player, 'build', { units: [worker], kind: kind.name, ...site, isQueued: false });
    picture.planned.push({ kind, ...site });
  }

  isFree(building: Entity): boolean {
    const { world } = this.picture;
    const { jobs, jobTicks } = world.building.get(building);
    if (jobs.length !== 1) return jobs.length === 0 && !world.has(building, 'site');
    return jobTicks >= ticksOf(jobNamed(jobs.get(0)).seconds - NEARLY_DONE_SECONDS);
  }
}
