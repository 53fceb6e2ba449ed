import { type Child, el } from 'tickwork/dom';

export const section = (title: string, ...children: Child[]): HTMLElement =>
  el('section', {}, el('h2', 'caption', title), ...children);
