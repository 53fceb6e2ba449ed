import { ENTRIES_PER_PAGE, type Entry, type Listing, type Request } from '../messages.ts';
import { create, find, showChildren } from './dom.ts';

/** A field with more characters than this, in its name and value, gets a line to itself. */
const SHORT_FIELD = 14;

/** Shows a page of entities. The server filters and cuts the list, so a large world costs the page nothing. */
export class Inspector {
  readonly #filter = find<HTMLInputElement>('#filter');
  readonly #entries = find('#entries');
  readonly #previous = find<HTMLButtonElement>('#previous');
  readonly #next = find<HTMLButtonElement>('#next');
  #page = 0;

  constructor(ask: (request: Request) => void) {
    const turnTo = (page: number): void => {
      ask({ type: 'inspect', filter: this.#filter.value, page });
      this.#entries.scrollTop = 0;
    };
    this.#filter.addEventListener('input', () => turnTo(0));
    this.#previous.addEventListener('click', () => turnTo(this.#page - 1));
    this.#next.addEventListener('click', () => turnTo(this.#page + 1));
  }

  show({ entries, page, matches, entities }: Listing): void {
    const first = page * ENTRIES_PER_PAGE;
    const last = Math.min(first + ENTRIES_PER_PAGE, matches);
    const advice =
      entities > 0 ? 'Nothing matches. Try a component, #id or field=value.' : 'No entities yet.';
    this.#page = page;
    this.#previous.disabled = page === 0;
    this.#next.disabled = last === matches;
    find('#count').textContent = matches > 0 ? `${first + 1}–${last} of ${matches}` : `0 of ${entities}`;
    showChildren(this.#entries, entries.length > 0 ? entries.map(entryElement) : [create('li', advice)]);
  }
}

function entryElement({ title, note, components }: Entry): HTMLElement {
  const rows = components.flatMap(({ name, fields }) => [
    create('dt', name),
    create('dd', ...fields.map(fieldElement)),
  ]);
  return create('li', create('b', title), note, create('dl', ...rows));
}

function fieldElement([name, value]: [string, string]): HTMLElement {
  const element = create('span', `${name} `, create('b', value));
  element.classList.toggle('long', name.length + value.length > SHORT_FIELD);
  return element;
}
