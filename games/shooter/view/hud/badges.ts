// How soldiers and weapons are named wherever the HUD speaks of them.
import { ArrowDownToLine, type IconNode } from 'lucide';
import { el, icon } from 'tickwork/dom';
import type { Entity } from 'tickwork/sim';
import { WEAPONS, type WeaponName } from '../../data/weapons.ts';
import type { Cause, View } from '../../sim/schema.ts';
import type { GameRoom } from '../shell/session.ts';
import { hasTeams } from './standings.ts';
import { nameOf } from './words.ts';

const SILHOUETTES: Record<WeaponName, string> = {
  carbine: 'M4 6h11V5h4V2h3v2h18V3h2v1h8v2h10v2H50v3H37l3 7-5 2-4-9h-5l-3 7h-4l2-7h-7l-8 4H4z',
  shotgun: 'M1 8l13-2h4V4h45v3H35v1h25v2h-7v2H39v-2H27v3h-6l-1-3-5 1-12 6H1z',
  marksman: 'M0 9h14l2-1h6V6h-5V2h5l1 1h8l2-2h6v5h-9v2h34v2H45v2H33v4h-6v-4h-5l-3 6h-4l1-5-14 4H0z',
};

export function weaponIcon(name: WeaponName): SVGElement {
  const shape: IconNode = [['path', { d: SILHOUETTES[name] }]];
  return icon(shape, { class: 'silhouette', viewBox: '0 0 64 20', fill: 'currentColor', stroke: 'none' });
}

const isWeapon = (cause: Cause): cause is WeaponName => cause in WEAPONS;
export const causeIcon = (cause: Cause): SVGElement =>
  isWeapon(cause) ? weaponIcon(cause) : icon(ArrowDownToLine);
export const causeTitle = (cause: Cause): string => (isWeapon(cause) ? WEAPONS[cause].title : 'A fall');

/** For `data-team`, which gives an element its colour. */
export const teamOf = (view: View, soldier: Entity): string =>
  hasTeams(view) ? `${view.score.team[soldier]}` : 'none';

export const soldierName = ({ view, roster }: GameRoom, soldier: Entity): string =>
  nameOf(roster, view.owner(soldier));

/** `bdi` keeps a right-to-left name from reordering the words around it. */
export const nameBadge = (room: GameRoom, soldier: Entity): HTMLElement =>
  el('bdi', { class: 'name', 'data-team': teamOf(room.view, soldier) }, soldierName(room, soldier));
