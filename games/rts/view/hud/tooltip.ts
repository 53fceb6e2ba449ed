import { type Child, el, fill, show } from 'tickwork/dom';

const GAP_PX = 10;

/** The one tooltip. It serves the pointer, a finger that is held down, and the keyboard's focus. */
export class Tooltip {
  readonly element = el('div', { class: 'tooltip frame', id: 'tooltip', role: 'tooltip', hidden: '' });
  private shown: { owner: HTMLElement; describe(): Child[]; text?: string } | undefined;

  /** `describe` is asked again while the tooltip shows, so it can tell what is missing right now. */
  attach<Owner extends HTMLElement>(owner: Owner, describe: () => Child[]): Owner {
    const open = (): void => {
      this.close();
      this.shown = { owner, describe };
      owner.setAttribute('aria-describedby', this.element.id);
      this.refresh();
    };
    owner.onpointerenter = owner.onfocus = open;
    owner.onpointerleave = owner.onblur = () => this.shown?.owner === owner && this.close();
    return owner;
  }

  refresh(): void {
    const { shown, element } = this;
    if (!shown) return;
    const content = el('div', {}, ...shown.describe());
    if (!shown.owner.offsetParent || !content.textContent) this.close();
    else if (content.textContent !== shown.text) {
      shown.text = content.textContent;
      fill(element, content);
      show(element, true);
      this.placeBeside(shown.owner);
    }
  }

  private close(): void {
    this.shown?.owner.removeAttribute('aria-describedby');
    this.shown = undefined;
    show(this.element, false);
  }

  /** It clears the owner's whole panel, so that it hides none of the buttons next to it. */
  private placeBeside(owner: HTMLElement): void {
    const { left, width } = owner.getBoundingClientRect();
    const { top, bottom } = (owner.closest('.frame') ?? owner).getBoundingClientRect();
    const { offsetWidth, offsetHeight, style } = this.element;
    const centred = left + (width - offsetWidth) / 2;
    const above = top - offsetHeight - GAP_PX;
    style.left = `${Math.max(GAP_PX, Math.min(centred, innerWidth - offsetWidth - GAP_PX))}px`;
    style.top = `${above > 0 ? above : bottom + GAP_PX}px`;
  }
}

export const heading = (title: string, key = ''): HTMLElement =>
  el('header', {}, el('b', {}, title), key !== '' && el('kbd', {}, key));

export const explain = (title: string, text: string, key?: string): Child[] => [
  heading(title, key),
  el('p', {}, text),
];
