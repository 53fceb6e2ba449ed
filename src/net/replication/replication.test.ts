import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { kitchenSink } from '../../../test/kitchen-sink.ts';
import { component, createRandom, defineGame, t } from '../../sim/index.ts';
import { SimulatedNetwork } from '../../testing/index.ts';
import { MirrorWatch } from '../../testing/mirror-watch.ts';
import { PlayMessages } from '../play-messages.ts';
import { decodeClientMessage, decodeHello, decodeServerMessage } from '../protocol.ts';
import { WireError } from '../wire/bits.ts';
import { Mirror } from './mirror.ts';

describe('for any seed', () => {
  test("a client's mirror equals what it may see, through stalls, drops and late joins", async () => {
    const property = fc.asyncProperty(fc.integer(), fc.constantFrom(20, 10, 5), async (seed, sendRate) => {
      const random = createRandom(seed);
      const watch = new MirrorWatch();
      const onTick = ({ simulation }) => watch.record(simulation);
      const network = new SimulatedNetwork(kitchenSink(0, sendRate), {
        seed,
        latencyMs: 80,
        jitterMs: 40,
        framesPerSecond: 20,
        onTick,
      });
      const rooms = [];
      for (let count = 0; count < 4; count++) {
        rooms.push(await network.join({ bot: true }));
        watch.watch(rooms[count]);
        const wire = network.wireOf(random.pick(rooms));
        if (random.chance(0.3)) wire.cut();
        else wire.stall('up');
        await network.run(random.pick([500, 5500]));
        wire.resume();
        await network.run(1000);
      }
      expect(watch.faults.slice(0, 3)).toEqual([]);
      expect(watch.checks).toBeGreaterThan(50);
      expect(rooms.map(({ net, phase }) => `${net} ${phase}`)).toEqual(Array(4).fill('server playing'));
    });
    await fc.assert(property, { seed: 3, numRuns: 10, endOnFailure: true });
  }, 120_000);

  test('the bytes that a client gets do not depend on any hidden value', async () => {
    const bytesFor = async (seed, salt) => {
      const network = new SimulatedNetwork(kitchenSink(salt), { seed, framesPerSecond: 20 });
      const rooms = [await network.join({ bot: true }), await network.join({ bot: true })];
      await network.run(6000);
      return rooms.map((room) => Buffer.concat(network.wireOf(room).sentDown).toString('hex'));
    };
    const property = fc.asyncProperty(fc.integer(), fc.integer({ min: 1 }), async (seed, salt) => {
      const [plain, salted] = [await bytesFor(seed, 0), await bytesFor(seed, salt * 0x10001)];
      expect(salted[0]).toBe(plain[0]);
      // The other player does get some of those values, so the salt is known to reach the wire.
      expect(salted[1]).not.toBe(plain[1]);
    });
    await fc.assert(property, { seed: 4, numRuns: 15, endOnFailure: true });
  }, 120_000);

  test('random and damaged bytes are refused, and never crash or hang a decoder', async () => {
    const game = kitchenSink();
    const network = new SimulatedNetwork(game);
    const room = await network.join({ bot: true });
    room.send('point', { at: 0, words: 'there', group: [0, 1] });
    await network.run(3000);
    const { sentDown, sentUp } = network.wireOf(room);
    const frames = sentDown.filter((bytes) => bytes[0] % 2 === 0);
    const damage = (samples) =>
      fc.oneof(
        fc.uint8Array({ maxLength: 300, size: 'max' }),
        fc.tuple(fc.constantFrom(...samples), fc.array(fc.nat(), { maxLength: 4 })).map(([sample, bits]) => {
          const bytes = sample.slice();
          for (const bit of bits) bytes[(bit >> 3) % bytes.length] ^= 1 << (bit & 7);
          return bytes;
        }),
      );
    let refused = 0;
    const survives = (decode) => {
      try {
        decode();
      } catch (error) {
        expect(error).toBeInstanceOf(WireError);
        refused++;
      }
    };
    const messages = new PlayMessages(game, 40);
    const property = fc.property(
      damage(sentUp),
      damage(sentDown),
      fc.nat(frames.length),
      (up, down, after) => {
        survives(() => decodeHello(up));
        survives(() => {
          const { kind, reader } = decodeClientMessage(up);
          if (reader) messages[kind === 'inputs' ? 'readInputs' : 'readCommand'](reader);
        });
        survives(() => decodeServerMessage(down));
        const mirror = new Mirror(game, {}, 0);
        survives(() => {
          for (const frame of [...frames.slice(0, after), down, ...frames.slice(after)]) mirror.apply(frame);
        });
      },
    );
    fc.assert(property, { seed: 5, numRuns: 2000 });
    expect(refused).toBeGreaterThan(2000);
  }, 120_000);
});

describe('the wire', () => {
  const coordinate = t.f32({ min: 0, max: 4096, step: 0.5 });
  const step = ({ x, speed }, it) => (x[it] += speed[it] * 0.37);
  const walkers = defineGame({
    name: 'walkers',
    tickRate: 20,
    players: { min: 1, max: 2 },
    components: {
      body: component({ x: coordinate, y: coordinate, speed: t.u8() }, { extrapolate: step, tolerance: 0.5 }),
    },
    events: { sneezed: { who: t.entity() } },
    interest: { component: 'body', radius: 500 },
    join: (world, player) => world.spawn({ body: { x: player * 3000 } }),
    setup: (world) => world.spawn({ body: { speed: 3 } }),
    systems: {
      walk: (world) => world.query('body').map((it) => step(world.body, it)),
      sneeze: (world) => world.tick === 10 && world.emit('sneezed', { who: 0 }),
    },
  });

  test('carries almost nothing while the guesses are right, and the view keeps moving', async () => {
    const network = new SimulatedNetwork(walkers);
    const room = await network.join();
    await network.run(1000);
    const before = network.wireOf(room).sentDown.length;
    await network.run(5000);
    expect(network.wireOf(room).sentDown.length - before).toBeLessThanOrEqual(4);
    expect(network.simulationOf(room).world.body.x[0] - room.view.body.x[0]).toBeLessThan(2.5);
  });

  test('carries an event only to those who see its subject', async () => {
    const network = new SimulatedNetwork(walkers);
    const heard = [];
    for (const room of [await network.join(), await network.join()])
      room.on('sneezed', () => heard.push(room.player));
    await network.run(1000);
    expect(heard).toEqual([0]);
  });

  test("never carries the world's generator", async () => {
    const network = new SimulatedNetwork(kitchenSink());
    const room = await network.join({ bot: true });
    await network.run(1000);
    const { generators } = room.attendance.session.mirror.state;
    expect([...generators].flatMap((word, at) => (word === 0 ? [] : [at >> 2]))).toEqual([2, 2, 2, 2]);
  });
});
