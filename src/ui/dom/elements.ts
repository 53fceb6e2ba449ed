import { createElement, type IconNode } from 'lucide';

/** A string is always text, never markup. */
export type Child = Node | string | false | undefined;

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

export const icon = (shape: IconNode, attributes?: Record<string, string>): SVGElement =>
  createElement(shape, { 'aria-hidden': 'true', ...attributes });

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

export function slider(
  { min = 0, max, step }: { min?: number; max: number; step: number },
  value: number,
  slide: (value: number) => void,
): HTMLInputElement {
  const input = el('input', {
    type: 'range',
    min: `${min}`,
    max: `${max}`,
    step: `${step}`,
    value: `${value}`,
  });
  input.oninput = () => slide(input.valueAsNumber);
  return input;
}

export function checkbox(isChecked: boolean, change: (isChecked: boolean) => void): HTMLInputElement {
  const box = el('input', { type: 'checkbox' });
  box.checked = isChecked;
  box.onchange = () => change(box.checked);
  return box;
}

/** Copies a field's link, and says how that went. */
export function copyLink(field: HTMLInputElement): string {
  field.select();
  // `navigator.clipboard` is missing on plain http, which is how a game on a home network is served.
  return document.execCommand('copy') ? 'Link copied.' : 'Select the link and copy it.';
}

export const toggleFullScreen = (): Promise<void> =>
  document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
