// Every unit and building of a faction, labelled, in either renderer: #mode=gallery&faction=rime&clip=attack.

import { isFrameShown, pageClock } from 'tickwork/client';
import { byId, choice, el, fill, hideLoading, mark, setInAddress } from 'tickwork/dom';
import { FACTION_NAMES, FACTIONS } from '../../data/factions.ts';
import { CLIPS, type Clip } from '../art/model.ts';
import { capitalised } from '../hud/words.ts';
import { nameInAddress } from '../shell/address.ts';
import type { Display } from '../shell/display.ts';
import { MAX_ZOOM } from '../stage/camera.ts';
import type { Renderer } from '../stage/renderer.ts';
import { Stage } from '../stage/stage.ts';
import { createLawn, type Exhibit, lineUp, type Parade, reachOf } from './parade.ts';
import './style.css';

const CYCLE_MS: Record<Clip, number> = {
  idle: 2400,
  walk: 900,
  attack: 1200,
  cast: 1400,
  work: 900,
  die: 1800,
};
/** Room round the parade, for the bar and the caption, and for the nearest row, which perspective widens. */
const MARGIN_TILES = { across: 2, along: 3.5 };
const GLIDE_MS = 120;

export function showGallery(display: Display): void {
  const gallery = new Gallery(display);
  const calm = matchMedia('(prefers-reduced-motion: reduce)');
  let lastMs = pageClock.now();
  document.title = 'Ninefold: gallery';
  addEventListener('hashchange', () => gallery.followAddress());
  addEventListener('resize', () => gallery.followAddress());
  gallery.followAddress();
  pageClock.onFrame(() => {
    const nowMs = pageClock.now();
    gallery.advance(nowMs - lastMs, calm.matches);
    lastMs = nowMs;
    if (display.renderer && isFrameShown()) gallery.draw(display.renderer);
  });
}

class Gallery {
  private readonly stage = new Stage();
  private readonly lawn = createLawn();
  private readonly caption = el('p', { class: 'caption frame', role: 'status' });
  private readonly names = el('div', { class: 'names', role: 'group', 'aria-label': 'Units and buildings' });
  private readonly display: Display;
  private readonly choices = {
    faction: chooser('Faction', 'faction', FACTION_NAMES, (name) => FACTIONS[name].title),
    clip: chooser('Action', 'clip', CLIPS, capitalised),
    view: chooser('Graphics', 'view', ['3d', '2d'], (mode) => mode.toUpperCase()),
  };
  private parade!: Parade;
  private labels: HTMLElement[] = [];
  /** The one that the camera has closed in on. */
  private chosen: Exhibit | undefined;
  /** Where the camera is heading. */
  private aim = { x: 0, y: 0, zoom: 1 };

  constructor(display: Display) {
    const play = el('a', { class: 'tickwork-button', 'data-look': 'primary', href: './' }, 'Play');
    const bar = el('header', 'frame', el('h1', {}, 'Gallery'), ...Object.values(this.choices), play);
    this.display = display;
    display.field.onclick = () => this.closeIn(undefined);
    byId('screen').append(el('div', 'gallery', this.names, bar, this.caption));
  }

  followAddress(): void {
    const { stage, choices } = this;
    const faction = nameInAddress('faction', FACTION_NAMES);
    const clip = nameInAddress('clip', CLIPS);
    choices.faction.value = faction;
    choices.clip.value = clip;
    stage.camera.aspect = innerWidth / innerHeight;
    this.parade = lineUp(faction, stage.camera.aspect < 1);
    stage.poses = this.parade.exhibits;
    for (const exhibit of this.parade.exhibits) if (exhibit.kind.tiles === 0) exhibit.clip = clip;
    this.labels = this.parade.exhibits.map((exhibit) => {
      const label = el('button', { type: 'button' }, exhibit.kind.title);
      label.onclick = () => this.closeIn(exhibit === this.chosen ? undefined : exhibit);
      return label;
    });
    fill(this.names, ...this.labels);
    this.closeIn(undefined);
    Object.assign(stage.camera, this.aim);
  }

  advance(elapsedMs: number, isCalm: boolean): void {
    const { stage, aim } = this;
    const share = isCalm ? 1 : 1 - Math.exp(-elapsedMs / GLIDE_MS);
    for (const axis of ['x', 'y', 'zoom'] as const)
      stage.camera[axis] += (aim[axis] - stage.camera[axis]) * share;
    for (const exhibit of this.parade.exhibits) exhibit.phase = (stage.timeMs / CYCLE_MS[exhibit.clip]) % 1;
    stage.isCalm = isCalm;
    stage.exhibit(this.lawn, elapsedMs);
  }

  draw(renderer: Renderer): void {
    const foot = { x: 0, y: 0 };
    renderer.draw(this.stage);
    for (const [at, { x, y, kind }] of this.parade.exhibits.entries()) {
      renderer.project(this.stage, x, y + reachOf(kind), 0, foot);
      this.labels[at].style.left = `${Math.round(foot.x)}px`;
      this.labels[at].style.top = `${Math.round(foot.y)}px`;
    }
    if (this.choices.view.value !== this.display.mode) this.choices.view.value = this.display.mode;
    hideLoading();
  }

  /** Without one, it shows them all. */
  private closeIn(exhibit: Exhibit | undefined): void {
    const { exhibits, bounds } = this.parade;
    const { spanTiles, zoom, aspect } = this.stage.camera;
    const neededTiles = Math.max(
      bounds.depth + MARGIN_TILES.along,
      (bounds.width + MARGIN_TILES.across) / aspect,
    );
    const { title, text } = exhibit?.kind ?? FACTIONS[exhibits[0].kind.faction].mechanic;
    this.chosen = exhibit;
    this.aim = exhibit
      ? { x: exhibit.x, y: exhibit.y - exhibit.model.height / 2, zoom: MAX_ZOOM }
      : { x: bounds.x, y: bounds.y - 1, zoom: (spanTiles * zoom) / neededTiles };
    for (const [at, label] of this.labels.entries()) mark(label, 'aria-pressed', exhibits[at] === exhibit);
    const hint = exhibit ? 'Press its name again to see them all.' : 'Press a name to look closer.';
    fill(this.caption, el('b', {}, `${title}. `), `${text} `, el('small', {}, hint));
  }
}

/** A choice goes through the address, so that any picture has a link. */
function chooser<Name extends string>(
  title: string,
  key: string,
  names: readonly Name[],
  captionOf: (name: Name) => string,
): HTMLSelectElement {
  const captions = names.map((name) => [name, captionOf(name)] as const);
  const select = choice(captions, names[0], (name) => {
    setInAddress(key, name);
    dispatchEvent(new HashChangeEvent('hashchange'));
  });
  select.ariaLabel = title;
  return select;
}
