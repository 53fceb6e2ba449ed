import { Vector3 } from 'three';
import { el, mark, setStyle, show, write } from 'tickwork/dom';
import type { Entity } from 'tickwork/sim';
import { areEnemies } from '../../sim/match/teams.ts';
import { heightAt } from '../../sim/skeleton.ts';
import type { Session } from '../shell/session.ts';
import { soldierName, teamOf } from './badges.ts';
import type { Panel } from './hud.ts';

const HEADROOM_METRES = 0.2;
/** A team-mate who is farther away has only a marker. */
const NAMED_METRES = 22;

/** Where a tag goes, from -1 to 1 across and up the screen. */
interface Spot {
  readonly mate: Entity;
  readonly tag: HTMLElement;
  readonly x: number;
  readonly y: number;
  readonly metres: number;
}

/** Of two names that would overlap, the nearer is shown. */
const covers = (near: Spot, far: Spot): boolean =>
  near.metres < far.metres && Math.abs(near.x - far.x) < 0.1 && Math.abs(near.y - far.y) < 0.09;

/** Over each living team-mate, through walls too. */
export function createNameTags({ room, world: { camera } }: Session): Panel {
  const element = el('div', { class: 'layer', 'aria-hidden': 'true' });
  const tags = new Map<Entity, HTMLElement>();
  const point = new Vector3();
  room.onEnter('pose', (other) =>
    tags.set(other, element.appendChild(el('div', { class: 'tag', hidden: '' }, el('bdi', 'plate')))),
  );
  room.onLeave('pose', (other) => {
    tags.get(other)?.remove();
    tags.delete(other);
  });
  return {
    element,
    update(view, soldier) {
      const { pose } = view;
      const spots: Spot[] = [];
      for (const [other, tag] of tags) {
        const isMate = other !== soldier && pose.isAlive[other] === 1 && !areEnemies(view, soldier, other);
        point.set(
          pose.x[other],
          pose.y[other] + heightAt(pose.crouch[other]) + HEADROOM_METRES,
          pose.z[other],
        );
        const metres = point.distanceTo(camera.position);
        const { x, y, z } = point.project(camera);
        show(tag, isMate && Math.max(Math.abs(x), Math.abs(y), Math.abs(z)) < 1);
        if (!tag.hidden) spots.push({ mate: other, tag, x, y, metres });
      }
      for (const spot of spots) {
        const { mate, tag, x, y, metres } = spot;
        const isNamed = metres < NAMED_METRES && !spots.some((other) => covers(other, spot));
        write(tag.children[0], isNamed ? soldierName(room, mate) : '');
        mark(tag, 'data-team', teamOf(view, mate));
        setStyle(tag, '--x', x.toFixed(3));
        setStyle(tag, '--y', y.toFixed(3));
      }
    },
  };
}
