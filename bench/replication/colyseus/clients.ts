import { once } from 'node:events';
import { getMessageBytes, Protocol } from '@colyseus/core';
import { Client, type SeatReservation } from '@colyseus/sdk';
import { WebSocket } from 'ws';
import { enlistObservers, enlistOthers, type Member } from '../clients.ts';
import type { Scene } from '../crowd.ts';
import type { Sighting } from '../sides.ts';
import { type Form, type FormName, forms, State, walkerOf } from './state.ts';

export { sightingsUntil } from '../clients.ts';

async function observe(url: string, form: Form, report: (sighting: Sighting) => void): Promise<Member> {
  const room = await new Client(url).joinOrCreate('crowd', {}, State);
  room.onMessage('tick', (tick: number) => {
    const seen = [...room.state.walkers].map(([key, it]) => ({
      walker: walkerOf(key),
      ...form.read(it, tick),
    }));
    report({ tick, seen });
  });
  return { steer: (heading) => room.send('steer', heading), isConnected: () => room.connection.isOpen };
}

/** Takes a seat and acknowledges it as the SDK would, then reads nothing. `ws` answers the pings. */
async function attend(url: string): Promise<Member> {
  const request = { method: 'POST', headers: { 'content-type': 'application/json' }, body: '{}' };
  const response = await fetch(`${url}/matchmake/join/crowd`, request);
  const { processId, roomId, sessionId } = (await response.json()) as SeatReservation;
  const socket = new WebSocket(`${url}/${processId}/${roomId}?sessionId=${sessionId}`);
  await once(socket, 'message');
  socket.send(Uint8Array.of(Protocol.JOIN_ROOM));
  return {
    steer: (heading) => socket.send(getMessageBytes.raw(Protocol.ROOM_DATA, 'steer', heading)),
    isConnected: () => socket.readyState === WebSocket.OPEN,
  };
}

export const joinObservers = (url: string, scene: Scene, formName: FormName): Promise<void> =>
  enlistObservers(scene, (report) => observe(url, forms[formName], report));

export const joinOthers = (url: string, scene: Scene): Promise<void> =>
  enlistOthers(scene, () => attend(url));
