import type { Ticket } from './connector.ts';

/** A seat's ticket, kept for this tab across reloads. Where storage is blocked, a reload takes a new seat. */
export class TicketStore {
  private readonly key: string;

  constructor(gameName: string) {
    this.key = `tickwork:seat:${gameName}`;
  }

  /** The ticket, if it is for the room that is wanted. Quick play takes any public one. */
  load(wanted: string): Ticket | undefined {
    try {
      const saved = JSON.parse(sessionStorage.getItem(this.key) ?? 'null');
      const fits = wanted === '' ? !saved?.isPrivate : wanted === saved?.room;
      return saved && fits ? saved : undefined;
    } catch {
      return undefined;
    }
  }

  save(ticket: Ticket | undefined, isPrivate: boolean): void {
    try {
      if (ticket) sessionStorage.setItem(this.key, JSON.stringify({ ...ticket, isPrivate }));
      else sessionStorage.removeItem(this.key);
    } catch {}
  }
}
