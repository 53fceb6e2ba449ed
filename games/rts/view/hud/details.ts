// All about one unit, building or mine.

import { Coins, Crosshair, Footprints, type IconNode, Shield, Sword } from 'lucide';
import { type Child, el, fill, icon, mark, setShare, show, whenChanged, write } from 'tickwork/dom';
import type { Entity } from 'tickwork/sim';
import { BUFFS, KINDS, type Kind } from '../../data/catalogue.ts';
import { DAMAGE_SHARES } from '../../data/damage.ts';
import { MAX_HERO_LEVEL, TICK_RATE, ticksOf } from '../../sim/limits.ts';
import { experienceFor, heroLevel, jobNamed, kindOf } from '../../sim/questions.ts';
import type { Realm, View } from '../../sim/schema.ts';
import type { Session } from '../shell/session.ts';
import { EVERYTHING } from '../stage/stage.ts';
import { type Panel, tile } from './dom.ts';
import { ELEMENT_ICONS } from './icons.ts';
import { jobPicture } from './offers.ts';
import { inColourOf, nameOf, portraitOf } from './realms.ts';
import { explain, heading } from './tooltip.ts';

type Reading = readonly [value: number, most: number, caption?: string];

export function detailsOf(session: Session, entity: Entity, isInSight: boolean): Panel {
  const { view } = session;
  if (view.has(entity, 'mine')) {
    const gold = stat(session, Coins, 'Gold left', () =>
      isInSight ? `${session.view.mine.get(entity).gold} gold` : 'Out of sight',
    );
    const text = 'Workers carry its gold to the nearest hall.';
    return layOut(session, entity, el('span', 'rune', icon(Coins)), 'Gold mine', text, [
      row('stats', [gold]),
    ]);
  }
  const memory = view.has(entity, 'memory') ? view.memory.get(entity) : undefined;
  const kind = memory ? KINDS.named(memory.kind) : kindOf(view, entity);
  const realm = memory?.realm ?? view.unit.realm[entity];
  const portrait = inColourOf(realm, portraitOf(kind, realm));
  const owner = nameOf(session.match, realm);
  if (memory || !isInSight)
    return layOut(session, entity, portrait, kind.title, `${owner} · out of sight`, []);
  const isFriend = session.stage.team === EVERYTHING || view.unit.team[entity] === session.stage.team;
  const queue = kind.tiles > 0 && isFriend ? [queueOf(session, entity, realm)] : [];
  return layOut(session, entity, portrait, kind.title, realm === session.stage.realm ? kind.text : owner, [
    row('meters', metersOf(session, entity, kind, realm)),
    row('stats', [...statsOf(session, entity, kind), buffsOf(session, entity), ...queue]),
  ]);
}

function layOut(
  session: Session,
  entity: Entity,
  picture: Element,
  title: string,
  note: string,
  rows: Panel[],
): Panel {
  const face = tile(`Go to ${title}`, () => session.shortcuts.lookAtGroup([entity]), picture);
  const facts = row('facts', rows);
  session.tooltip.attach(face, () => explain(title, note));
  face.classList.add('face');
  facts.element.prepend(el('header', {}, el('h2', {}, title), el('small', {}, el('bdi', {}, note))));
  return { element: el('div', 'details', face, facts.element), refresh: facts.refresh };
}

function row(className: string, parts: Panel[]): Panel {
  return {
    element: el('div', className, ...parts.map((part) => part.element)),
    refresh() {
      for (const part of parts) part.refresh();
    },
  };
}

/** It shows while its reading has a most. */
function meter(session: Session, name: string, read: (view: View) => Reading): Panel {
  const element = el('div', { class: `meter ${name.toLowerCase()}`, role: 'meter', 'aria-label': name });
  return {
    element,
    refresh() {
      const [value, most, caption = `${value} / ${most}`] = read(session.view);
      show(element, most > 0);
      if (most === 0) return;
      write(element, caption);
      mark(element, 'aria-valuenow', value);
      mark(element, 'aria-valuemax', most);
      setShare(element, value / most);
    },
  };
}

function metersOf(session: Session, it: Entity, kind: Kind, realm: Realm): Panel[] {
  const progress = (title: string, ticks: number, seconds: number): Reading => [
    ticks,
    ticksOf(seconds),
    `${title} ${Math.floor((100 * ticks) / ticksOf(seconds))}%`,
  ];
  return [
    meter(session, 'Health', ({ unit, stats }) => [unit.health[it], stats.maxHealth[it]]),
    meter(session, 'Ward', ({ unit, stats }) => [unit.ward[it], stats.maxWard[it], `Ward ${unit.ward[it]}`]),
    meter(session, 'Mana', ({ caster }) => [caster.mana[it], kind.mana]),
    meter(session, 'Experience', (view) => (kind.role === 'hero' ? experienceOf(view, realm) : [0, 0])),
    meter(session, 'Construction', (view) =>
      view.has(it, 'site') ? progress('Built', view.site.get(it).builtTicks, kind.seconds) : [0, 0],
    ),
  ];
}

function experienceOf(view: View, realm: Realm): Reading {
  const level = heroLevel(view, realm);
  if (level === MAX_HERO_LEVEL) return [1, 1, `Level ${level}`];
  const floor = experienceFor(level);
  return [view.realm.get(realm).experience - floor, experienceFor(level + 1) - floor, `Level ${level}`];
}

function stat(
  session: Session,
  shape: IconNode,
  name: string,
  read: () => string,
  more = (): string => '',
): Panel {
  const value = el('span');
  const element = el('span', { class: 'amount', role: 'group', 'aria-label': name }, icon(shape), value);
  session.tooltip.attach(element, () => explain(name, more()));
  return { element, refresh: () => write(value, read()) };
}

const inPercent = (shares: [string, number][]): string =>
  shares.map(([name, share]) => `${name} ${Math.round(100 * share)}%`).join(', ');

function statsOf(session: Session, it: Entity, { weapon, armourType, tiles }: Kind): Panel[] {
  const stats = (): View['stats'] => session.view.stats;
  const taken = inPercent(Object.entries(DAMAGE_SHARES).map(([type, shares]) => [type, shares[armourType]]));
  const armour = stat(
    session,
    Shield,
    'Armour',
    () => `${stats().armour[it]} ${armourType}`,
    () => `Takes: ${taken}.`,
  );
  const speed = stat(
    session,
    Footprints,
    'Speed',
    () => (session.view.mover.speed[it] * TICK_RATE).toFixed(1),
    () => 'Tiles a second.',
  );
  const rest = tiles === 0 ? [armour, speed] : [armour];
  if (!weapon) return rest;
  const dealt = inPercent(Object.entries(DAMAGE_SHARES[weapon.type]));
  const blows = (): string =>
    `Every ${(stats().reloadTicks[it] / TICK_RATE).toFixed(1)} s. Against armour: ${dealt}.`;
  const damage = stat(session, Sword, 'Damage', () => `${stats().damage[it]} ${weapon.type}`, blows);
  const targets = weapon.hitsAir ? 'In tiles. It hits fliers too.' : 'In tiles. It cannot hit fliers.';
  const range = stat(
    session,
    Crosshair,
    'Range',
    () => stats().range[it].toFixed(1),
    () => targets,
  );
  return weapon.missile ? [damage, range, ...rest] : [damage, ...rest];
}

function buffsOf(session: Session, it: Entity): Panel {
  const names = (): string[] => [...session.view.buffed.buffs.get(it)];
  const element = el('span', 'buffs');
  const badge = (name: string): Child => {
    const { title, text, element: made, isHarmful } = BUFFS.named(name);
    const attributes = {
      class: isHarmful ? 'rune harmful' : 'rune',
      'data-element': made,
      role: 'img',
      'aria-label': title,
    };
    return session.tooltip.attach(el('span', attributes, icon(ELEMENT_ICONS[made])), () =>
      explain(title, text),
    );
  };
  const rebuild = whenChanged(() => fill(element, ...names().map(badge)));
  return { element, refresh: () => rebuild(names().join()) };
}

function queueOf(session: Session, building: Entity, realm: Realm): Panel {
  const { commander, tooltip } = session;
  const jobs = (): string[] => [...session.view.building.get(building).jobs];
  const places = el('div', 'jobs');
  const place = (name: string, slot: number): Child => {
    const job = jobNamed(name);
    const cancel = (): unknown => commander.isInCommand && commander.orders.cancelJob(building, slot);
    const button = tile(`Cancel ${job.title}`, cancel, jobPicture(job, realm));
    return tooltip.attach(button, () => [
      heading(job.title),
      commander.isInCommand && el('p', {}, 'Click to cancel it, for a full refund.'),
    ]);
  };
  const rebuild = whenChanged(() => fill(places, ...jobs().map(place)));
  const progress = meter(session, 'Production', (view) => {
    const [first] = jobs();
    if (!first) return [0, 0];
    const { title, seconds } = jobNamed(first);
    return [view.building.get(building).jobTicks, ticksOf(seconds), title];
  });
  const element = el(
    'div',
    { class: 'queue', role: 'group', 'aria-label': 'Queue' },
    places,
    progress.element,
  );
  return {
    element,
    refresh() {
      rebuild(jobs().join());
      show(element, places.childElementCount > 0);
      progress.refresh();
    },
  };
}
