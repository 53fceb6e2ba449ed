// The same soldiers in Colyseus's state, with no events and nothing for prediction.
import assert from 'node:assert/strict';
import { Decoder, Encoder, schema, t } from '@colyseus/schema';
import { SEND_RATE } from '../../games/shooter/sim/limits.ts';
import type { Snapshot, Soldier } from './snapshot.ts';

const Body = schema(
  {
    x: t.int16(),
    y: t.int16(),
    z: t.int16(),
    yaw: t.int16(),
    pitch: t.int16(),
    stride: t.int8(),
    heading: t.int8(),
    posture: t.uint8(),
    flags: t.uint8(),
  },
  'Body',
);
const State = schema({ bodies: t.array(Body) }, 'State');

const centimetres = (metres: number): number => Math.round(metres * 100) + 0;
const angle = (radians: number, halfTurn: number): number => Math.round((radians / Math.PI) * halfTurn) + 0;

/** Each form gives the fields that it sends. One that is never assigned is never sent. */
export const forms = {
  /** Where a soldier is and where it looks. */
  bare: ({ x, y, z, yaw, pitch }: Soldier) => ({
    x: centimetres(x),
    y: centimetres(y),
    z: centimetres(z),
    yaw: angle(yaw, 32_767),
    pitch: angle(pitch, 32_767),
  }),
  /** All that Tickwork sends of another player, with the small fields packed into bytes. */
  whole: (it: Soldier): object => ({
    ...forms.bare(it),
    stride: angle(it.stride, 127),
    heading: angle(it.heading, 127),
    posture: Math.round(it.crouch * 8) | (Math.round(it.pace * 6) << 4) | (Number(it.isAlive) << 7),
    flags:
      it.weapon |
      (it.action << 2) |
      (['ground', 'air', 'ladder'].indexOf(it.footing) << 4) |
      (Number(it.isProtected) << 6),
  }),
};

/** A patch goes out behind Colyseus's one byte of protocol and a WebSocket header. */
const framed = (patchBytes: number): number => 1 + patchBytes + (1 + patchBytes < 126 ? 2 : 4);

/** Bytes a second to each client, by Colyseus's own encoder. Its decoder must give back every snapshot. */
export function bytesPerSecond(film: readonly Snapshot[], form: (soldier: Soldier) => object): number {
  const [state, copy] = [new State(), new State()];
  const [encoder, decoder] = [new Encoder(state), new Decoder(copy)];
  for (const _ of film[0].soldiers) state.bodies.push(new Body());
  const sizes = film.map(({ soldiers }) => {
    for (const [at, soldier] of soldiers.entries()) Object.assign(state.bodies[at], form(soldier));
    const patch = encoder.encode();
    decoder.decode(patch);
    encoder.discardChanges();
    assert.deepEqual(copy.toJSON(), state.toJSON(), 'Colyseus decoded another state.');
    return patch.length > 0 ? framed(patch.length) : 0;
  });
  // The first is the whole state, which a client gets only once.
  return (sizes.slice(1).reduce((sum, size) => sum + size) * SEND_RATE) / (sizes.length - 1);
}
