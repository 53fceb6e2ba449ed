import { once } from 'node:events';
import { getMessageBytes, Protocol } from '@colyseus/core';
import { Client, type SeatReservation } from '@colyseus/sdk';
import { WebSocket } from 'ws';
import { Clients, failOnDisconnect, type Steer } from '../clients.ts';
import type { Scene } from '../crowd.ts';
import type { Sighting } from '../sides.ts';
import { type Form, type FormName, forms, State, walkerOf } from './state.ts';

const clients = new Clients();

async function observe(url: string, form: Form, report: (sighting: Sighting) => void): Promise<Steer> {
  const room = await new Client(url).joinOrCreate('crowd', {}, State);
  room.onDrop(failOnDisconnect);
  room.onLeave(failOnDisconnect);
  room.onMessage('tick', (tick: number) => {
    const seen = [...room.state.walkers].map(([key, it]) => ({
      walker: walkerOf(key),
      ...form.read(it, tick),
    }));
    report({ tick, seen });
  });
  return (heading) => room.send('steer', heading);
}

/** Takes a seat and acknowledges it as the SDK would, then reads nothing. `ws` answers the pings. */
async function attend(url: string): Promise<Steer> {
  const request = { method: 'POST', headers: { 'content-type': 'application/json' }, body: '{}' };
  const response = await fetch(`${url}/matchmake/join/crowd`, request);
  const { processId, roomId, sessionId } = (await response.json()) as SeatReservation;
  const socket = new WebSocket(`${url}/${processId}/${roomId}?sessionId=${sessionId}`);
  socket.on('close', failOnDisconnect);
  await once(socket, 'message');
  socket.send(Uint8Array.of(Protocol.JOIN_ROOM));
  return (heading) => socket.send(getMessageBytes.raw(Protocol.ROOM_DATA, 'steer', heading));
}

export const joinObservers = (url: string, _scene: Scene, formName: FormName): Promise<void> =>
  clients.joinObservers((report) => observe(url, forms[formName], report));

export const joinOthers = (url: string, scene: Scene): Promise<void> =>
  clients.joinOthers(scene, () => attend(url));

export const sightingsUntil = (tick: number): Promise<Sighting[][]> => clients.sightingsUntil(tick);
