import type { Link } from '../net/link.ts';

/** Keeps each command until the server is known to have it, so that a dropped connection loses none. */
export class Outbox {
  private messages: Uint8Array[] = [];
  /** How many commands the server had from this seat before `messages[0]`. */
  private confirmed = 0;
  private sentBeforeAnswer = 0;

  add(message: Uint8Array, link: Link | undefined): void {
    this.messages.push(message);
    link?.send(message);
  }

  /** The server probes again only when it has the last answer, and with it all that was sent before. */
  answeringProbe(): void {
    this.confirm(this.sentBeforeAnswer);
    this.sentBeforeAnswer = this.messages.length;
  }

  /** On a new link to the same seat, where the server has had `received` commands in all. */
  resume(link: Link, received: number): void {
    this.confirm(received - this.confirmed);
    this.sentBeforeAnswer = 0;
    for (const message of this.messages) link.send(message);
  }

  /** For another seat. */
  restart(received: number): void {
    this.messages = [];
    this.confirmed = received;
    this.sentBeforeAnswer = 0;
  }

  private confirm(count: number): void {
    this.messages.splice(0, count);
    this.confirmed += count;
  }
}
