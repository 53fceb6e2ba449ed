export const find = <Found extends Element = HTMLElement>(
  selector: string,
  within: ParentNode = document,
): Found => within.querySelector(selector) as Found;

/** Strings become text, never markup. */
export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  element.append(...children);
  return element;
}

/** Replaces only the children that differ, so that the rest keep their layout and any selected text. */
export function showChildren(parent: Element, children: Element[]): void {
  for (const [at, child] of children.entries()) {
    const old = parent.children[at];
    if (!old) parent.append(child);
    else if (!old.isEqualNode(child)) old.replaceWith(child);
  }
  while (parent.children.length > children.length) parent.lastElementChild?.remove();
}
