import { describe, expect, test } from 'vitest';
import { dots } from '../../test/dots.ts';
import { t } from '../sim/index.ts';
import { SimulatedNetwork } from '../testing/index.ts';
import { loadGame, rerun, watchReplay } from './replay/index.ts';

const systems = { end: (world) => world.tick === 100 && world.end() };
const secret = { singletons: { deck: { top: t.serverOnly(t.u8()) } } };

/** Runs the network while a file is on its way. */
async function settled(network, promise) {
  const outcome = promise.catch((error) => error.message);
  await network.run(3000);
  return outcome;
}

describe('a recording', () => {
  test.each(['solo', 'server', 'lockstep', 'rollback'])(
    'of a %s match runs again to the same hash, and can be watched',
    async (net) => {
      const game = dots({ systems });
      const network = new SimulatedNetwork(game, { latencyMs: 60 });
      const room = await network.join({
        net,
        room: 'new',
        record: true,
        name: 'Ada',
        input: () => ({ x: 1 }),
      });
      room.send('add', { points: 4 });
      await network.run(6000);
      const hash = network.simulationOf(room).hash().toString(16).padStart(8, '0');
      const bytes = await settled(network, room.recording());
      expect(rerun(game, bytes)).toMatchObject({ ticks: 100, hash });
      const replay = watchReplay(game, bytes, { clock: network.clock });
      replay.seek(100);
      expect([replay.roster[0].name, replay.view.score.points[0]]).toEqual(['Ada', 4]);
    },
  );

  test.each(['server', 'lockstep'])('of the last %s match is still there in the lobby', async (net) => {
    const game = dots({ systems });
    const network = new SimulatedNetwork(game);
    const room = await network.join({ net, room: 'new', record: true, lobby: true });
    room.lobby.start();
    await network.run(14_000);
    expect([room.phase, rerun(game, await settled(network, room.recording())).ticks]).toEqual(['lobby', 100]);
  });

  test('names the players from its start to its end, though one has left by then', async () => {
    const game = dots({ systems, players: { min: 2, max: 2 } });
    const network = new SimulatedNetwork(game);
    const ada = await network.join({ net: 'lockstep', room: 'new', lobby: true, record: true, name: 'Ada' });
    const bob = await network.join({ room: ada.code, name: 'Bob' });
    bob.lobby.setReady(true);
    await network.run(100);
    ada.lobby.start();
    await network.run(5500);
    bob.leave();
    await network.run(100);
    const replay = watchReplay(game, await settled(network, ada.recording()), { clock: network.clock });
    for (const tick of [0, 50, 100]) {
      replay.seek(tick);
      expect(replay.roster.map(({ name }) => name)).toEqual(['Ada', 'Bob']);
    }
  });

  test('that holds secrets is released only after its match', async () => {
    const network = new SimulatedNetwork(dots({ systems, ...secret }));
    const room = await network.join({ record: true });
    expect(await settled(network, room.recording())).toContain('released when the match ends');
    await network.run(3000);
    expect(await settled(network, room.recording())).toBeInstanceOf(Uint8Array);
  });

  test.each(['server', 'lockstep'])('that nobody asked for is an error that says how, in %s', async (net) => {
    const network = new SimulatedNetwork(dots());
    expect(await settled(network, (await network.join({ net })).recording())).toContain('record: true');
  });
});

describe('a save', () => {
  test.each([
    ['in lockstep with itself', {}],
    ['with secrets', secret],
  ])('of solo play %s goes on where it was', async (_, changes) => {
    const game = dots({ ...changes, sendRate: 5 });
    const network = new SimulatedNetwork(game);
    const first = await network.join({ net: 'solo', options: { speed: 3 } });
    first.send('add', { points: 6 });
    await network.run(1130);
    const from = loadGame(game, await settled(network, first.save()));
    const { tick } = from;
    const second = await network.join({ net: 'solo', from, input: () => ({ x: 1 }) });
    await network.run(1000);
    const { view, avatar } = second;
    expect([
      view.score.points[avatar],
      view.options.speed,
      view.tick > tick,
      view.body.x[avatar] > 40,
    ]).toEqual([6, 3, true, true]);
  });

  test('gives back the seat that it was made from, and its choices', async () => {
    const game = dots({ options: { hat: t.seatOption(t.enum('none', 'cap'), 'none') }, move() {} });
    const network = new SimulatedNetwork(game);
    const ada = await network.join({ net: 'lockstep', room: 'new', options: { hat: ['none', 'cap'] } });
    const bob = await network.join({ room: ada.code });
    bob.send('add', { points: 7 });
    await network.run(500);
    const again = await network.join({
      net: 'solo',
      from: loadGame(game, await settled(network, bob.save())),
    });
    await network.run(500);
    expect([again.player, again.view.score.points[again.avatar]]).toEqual([1, 7]);
    expect(again.view.options.hat).toEqual(['none', 'cap', 'none']);
    expect(again.roster.map(({ kind }) => kind)).toEqual(['away', 'human']);
  });

  test("of a server's match is refused", async () => {
    const network = new SimulatedNetwork(dots());
    expect(await settled(network, (await network.join()).save())).toBe(
      'A match on a server cannot be saved.',
    );
  });
});
