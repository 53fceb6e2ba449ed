import { el, mark, setShare, setStyle, show } from 'tickwork/dom';
import { SCOPED_SHARE, weaponAt } from '../../data/weapons.ts';
import { Action } from '../../sim/schema.ts';
import { busyShare } from '../../sim/weapons/handling.ts';
import { spreadOf } from '../../sim/weapons/spread.ts';
import { screenShareOf } from '../control/camera.ts';
import type { Session } from '../shell/session.ts';
import type { Panel } from './hud.ts';

/** The next shot falls between the inner ends of the lines, or for a shotgun within the ring. */
export function createCrosshair({ world }: Session): Panel {
  const scope = el('div', 'scope');
  const crosshair = el('div', 'crosshair', el('i'), el('i'), el('i'), el('i'));
  const reload = el('div', 'reload-dial');
  return {
    element: el('div', 'layer while-alive', scope, crosshair, reload),
    update(view, soldier) {
      const { sights, pellets } = weaponAt(view.gear.weapon[soldier]);
      const raised = view.arms.sights[soldier];
      const isReloading = view.gear.action[soldier] === Action.reloading;
      show(scope, sights.isScope && raised >= SCOPED_SHARE);
      mark(crosshair, 'data-shape', pellets > 1 ? 'ring' : 'lines');
      mark(crosshair, 'data-sighted', raised >= SCOPED_SHARE);
      setStyle(crosshair, '--spread', screenShareOf(world.camera, spreadOf(view, soldier)).toFixed(3));
      show(reload, isReloading);
      if (isReloading) setShare(reload, busyShare(view, soldier));
    },
  };
}
