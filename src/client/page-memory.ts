import type { Ticket } from './connector.ts';

/** Storage may be blocked, as in an embedded page. Then nothing is remembered, and all else works. */
function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** What a game's page remembers across reloads. */
export class PageMemory {
  private readonly ticketKey: string;
  private readonly reloadKey: string;

  constructor(gameName: string) {
    this.ticketKey = `tickwork:seat:${gameName}`;
    this.reloadKey = `tickwork:reloaded:${gameName}`;
  }

  /** A random name for this browser. */
  get device(): string | undefined {
    return attempt(() => {
      const device =
        localStorage.getItem('tickwork:device') ?? crypto.getRandomValues(new Uint32Array(2)).join('');
      localStorage.setItem('tickwork:device', device);
      return device.slice(0, 32);
    });
  }

  /** This tab's ticket, if it is for the room that is wanted. Quick play takes any public one. */
  ticketFor(wanted: string): Ticket | undefined {
    const saved = attempt(() => JSON.parse(sessionStorage.getItem(this.ticketKey) ?? 'null'));
    return saved && (wanted === '' ? !saved.isPrivate : wanted === saved.room) ? saved : undefined;
  }

  saveTicket(ticket: Ticket | undefined, isPrivate: boolean): void {
    attempt(() =>
      sessionStorage.setItem(this.ticketKey, JSON.stringify(ticket ? { ...ticket, isPrivate } : null)),
    );
  }

  /** True once for each version of the rules, so that a page which stays out of date does not loop. */
  mayReload(rules: number): boolean {
    const mayReload = attempt(() => {
      const hasTried = sessionStorage.getItem(this.reloadKey) === `${rules}`;
      sessionStorage.setItem(this.reloadKey, `${rules}`);
      return !hasTried;
    });
    return mayReload === true;
  }
}
