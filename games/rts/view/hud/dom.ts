import { createElement, type IconNode } from 'lucide';

/** A string is always text, never markup. */
export type Child = Node | string | false | undefined;

export interface Panel {
  readonly element: HTMLElement;
  /** The match or the controls may have changed. */
  refresh(): void;
}

/** `attributes` may be just a class. */
export function el<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: string | Record<string, string> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  if (typeof attributes === 'string') element.className = attributes;
  else for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  fill(element, ...children);
  return element;
}

export function fill(element: Element, ...children: Child[]): void {
  element.replaceChildren(...children.filter((child) => child !== false && child !== undefined));
}

export const byId = <Found extends HTMLElement>(id: string): Found => document.getElementById(id) as Found;

export const icon = (shape: IconNode): SVGElement => createElement(shape, { 'aria-hidden': 'true' });

export function textButton(caption: string, press: () => void, shape?: IconNode): HTMLButtonElement {
  const button = el('button', { type: 'button', class: 'tickwork-button' }, shape && icon(shape), caption);
  button.onclick = press;
  return button;
}

export function primaryButton(caption: string, press: () => void, shape?: IconNode): HTMLButtonElement {
  const button = textButton(caption, press, shape);
  button.dataset.look = 'primary';
  return button;
}

/** A square button that shows a picture, and has `name` for those who cannot see it. */
export function tile(name: string, press: (click: MouseEvent) => void, ...face: Child[]): HTMLButtonElement {
  const button = el('button', { type: 'button', class: 'tile', 'aria-label': name }, ...face);
  button.onclick = press;
  return button;
}

export function labelled(caption: string, control: HTMLElement): HTMLElement {
  // Otherwise a select's name would run on into its options.
  control.ariaLabel = caption;
  return el('label', 'labelled', el('span', {}, caption), control);
}

export function choice<Value extends string | number>(
  captions: readonly (readonly [Value, string])[],
  chosen: Value,
  choose: (value: Value) => void,
): HTMLSelectElement {
  const select = el('select', {}, ...captions.map(([value, caption]) => new Option(caption, `${value}`)));
  select.value = `${chosen}`;
  select.onchange = () => choose(captions[select.selectedIndex][0]);
  return select;
}

// These four touch the page only when something differs, so a HUD that stands still costs no layout.

export function write(element: Element, text: string | number): void {
  if (element.textContent !== `${text}`) element.textContent = `${text}`;
}

export function show(element: Element, isShown: boolean): void {
  element.toggleAttribute('hidden', !isShown);
}

export function mark(element: Element, attribute: string, value: string | number | boolean): void {
  if (element.getAttribute(attribute) !== `${value}`) element.setAttribute(attribute, `${value}`);
}

/** Sets `--share`, from 0 to 1, by which the styles size a bar or a dial. */
export function setShare(element: HTMLElement, share: number): void {
  const value = Math.min(Math.max(share, 0), 1).toFixed(2);
  if (element.style.getPropertyValue('--share') !== value) element.style.setProperty('--share', value);
}

/** Gives a function that runs `rebuild` only when its key differs from the last one. */
export function whenChanged(rebuild: () => void): (key: string | number) => void {
  let last: string | number | undefined;
  return (key) => {
    if (key === last) return;
    last = key;
    rebuild();
  };
}

/** A modal window. Its keys are its own, and do not reach the game. */
export function dialog(name: string, className: string, ...children: Child[]): HTMLDialogElement {
  const element = el('dialog', { class: `frame ${className}`, 'aria-label': name }, ...children);
  element.onkeydown = (event) => event.stopPropagation();
  return element;
}
