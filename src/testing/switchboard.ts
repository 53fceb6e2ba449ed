import type { Call, DialPeer } from '../client/direct-links.ts';
import type { Link } from '../net/link.ts';
import type { Tab } from './tab.ts';
import type { Wire } from './wire.ts';

/** Stands in for WebRTC: an offer and an answer go through the room, and then two tabs share a wire. */
export class Switchboard {
  private readonly newWire: () => Wire;
  private readonly offers: { wire: Wire; caller: Tab }[] = [];

  constructor(newWire: () => Wire) {
    this.newWire = newWire;
  }

  dialerFor(tab: Tab): DialPeer {
    return ({ isCaller, signal }) => {
      let link: Link | undefined;
      const call: Call = {
        send: (bytes) => link?.send(bytes),
        close: () => link?.close(),
        hear: (text) => {
          const { wire, caller } = this.offers[Number(text)];
          if (!tab.allowsWebRtc || !caller.allowsWebRtc) return;
          link = isCaller ? wire.client : wire.server;
          link.onMessage = (bytes) => call.onMessage?.(bytes);
          link.onClose = () => call.onClose?.();
          tab.addDirect(wire);
          if (!isCaller) signal(text);
          call.onOpen?.();
        },
      };
      if (isCaller) signal(`${this.offers.push({ wire: this.newWire(), caller: tab }) - 1}`);
      return call;
    };
  }
}
