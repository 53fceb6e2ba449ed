import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { download } from '../maps/download.ts';
import { Content, defineGame, hashContent, loadContent, Simulation, t } from '../sim/index.ts';
import { playBotMatch } from '../testing/bot-match.ts';
import { SimulatedNetwork, syncTest } from '../testing/index.ts';
import { loadContentFor, loadGame, saveGame } from './replay/index.ts';

const BYTES = Uint8Array.of(7, 8, 9);
const LABEL = { name: 'cave', hash: hashContent(BYTES), byteCount: BYTES.length };

/** One host's copy of a game, whose content arrives when the test says. */
function copyOfGame() {
  const host = { reads: 0 };
  const read = (onProgress) =>
    new Promise((resolve, reject) => {
      host.reads++;
      onProgress(1);
      Object.assign(host, { deliver: resolve, fail: reject });
    });
  const cave = new Content({ ...LABEL, read, decode: (bytes) => bytes[0] });
  const floorOf = ({ options }) => (options.map === 'cave' ? cave.value : 0);
  const game = defineGame({
    name: 'caves',
    tickRate: 10,
    players: { min: 1, max: 2 },
    options: { map: t.option(t.enum('plain', 'cave'), 'plain') },
    components: { body: { y: t.f32() } },
    content: ({ map }) => (map === 'cave' ? [cave] : []),
    setup: floorOf,
    join: (world, player) => world.spawn({ body: {} }, player),
    move(world, me) {
      world.body.y[me] = floorOf(world);
    },
  });
  return Object.assign(host, { game, cave });
}

function joinCave(more = {}) {
  const [server, client] = [copyOfGame(), copyOfGame()];
  const network = new SimulatedNetwork(server.game);
  const room = network.start({
    game: client.game,
    room: 'new',
    options: { map: 'cave' },
    input: () => ({}),
    ...more,
  });
  return { server, client, network, room };
}

test('content is verified, and cannot be read before it is loaded', () => {
  const { cave } = copyOfGame();
  expect(() => cave.value).toThrow(/"cave" is not loaded/);
  expect(() => cave.open(Uint8Array.of(7, 8, 8))).toThrow(/damaged/);
  expect(cave.open(BYTES).value).toBe(7);
});

test('a room waits for its content, and a slow client keeps its seat and sees no world until it has its own', async () => {
  const progress = [];
  const { server, client, network, room } = joinCave({ onLoading: (fraction) => progress.push(fraction) });
  await network.run(1000);
  server.deliver(BYTES);
  await network.run(20_000);
  expect([room.phase, room.notice, progress, client.reads]).toEqual(['connecting', undefined, [1 / 3], 1]);
  client.deliver(BYTES);
  await network.run(3000);
  expect([room.phase, room.net, room.view.body.y[room.avatar]]).toEqual(['playing', 'server', 7]);
});

test('a match that does not need it fetches nothing', async () => {
  const { server, client, network, room } = joinCave({ options: {} });
  await network.run(500);
  expect([room.phase, server.reads, client.reads]).toEqual(['playing', 0, 0]);
});

test('a client that cannot have it is told why', async () => {
  const { client, network, room } = joinCave();
  for (const _ of ['in the room', 'solo']) {
    await network.run(500);
    client.fail(new Error('The cave is gone.'));
  }
  await network.run(500);
  expect([room.phase, room.notice]).toEqual(['closed', { reason: 'content', message: 'The cave is gone.' }]);
});

test('a file says which content it needs', async () => {
  const [saver, opener] = [copyOfGame(), copyOfGame()];
  await Promise.all([loadContent(saver.game, { map: 'cave' }), saver.deliver(BYTES)]);
  const file = saveGame(new Simulation(saver.game, { options: { map: 'cave' } }));
  await Promise.all([loadContentFor(opener.game, 'save', file), opener.deliver(BYTES)]);
  expect(loadGame(opener.game, file).world.options.map).toBe('cave');
});

test('a download counts its bytes, and names a failure', async () => {
  const server = createServer(({ url }, response) =>
    response.writeHead(url === '/cave' ? 200 : 404).end(BYTES),
  );
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => server.close());
  const counts = [];
  const get = (path) =>
    download(LABEL, `http://127.0.0.1:${server.address().port}${path}`, (it) => counts.push(it));
  expect([await get('/cave'), counts]).toEqual([BYTES, [0, 3]]);
  await expect(get('/gone')).rejects.toThrow(/"cave" could not be fetched \(the server answered 404\)/);
});

test('a failed download leads to solo play, though the room asked for it twice', async () => {
  const { server, network, room } = joinCave();
  const client = copyOfGame();
  await network.run(500);
  const guest = network.start({ game: client.game, room: room.code });
  await network.run(500);
  server.deliver(BYTES);
  await network.run(500);
  client.fail(new Error('The cave is gone.'));
  await network.run(500);
  expect([guest.phase, guest.net, guest.notice.reason]).toEqual(['playing', 'solo', 'content']);
});

test("a room whose seats' choices change while it waits loads what the new ones need", async () => {
  const reads = [];
  const skinOf = (name) =>
    new Content({
      ...LABEL,
      name,
      read: () => new Promise((resolve) => reads.push(() => resolve(BYTES))),
      decode: () => name,
    });
  const skins = { plain: skinOf('plain'), gold: skinOf('gold') };
  const game = defineGame({
    name: 'skins',
    tickRate: 10,
    players: { min: 1, max: 2 },
    options: { skin: t.seatOption(t.enum('plain', 'gold'), 'plain') },
    content: ({ skin }) => skin.map((name) => skins[name]),
  });
  const network = new SimulatedNetwork(game);
  const ada = await network.join({ room: 'new', lobby: true, options: { skin: ['gold', 'gold'] } });
  const bob = await network.join({ room: ada.code });
  for (const step of [() => bob.lobby.setReady(true), () => ada.lobby.start(), () => bob.leave()]) {
    step();
    await network.run(200);
  }
  while (reads.length > 0) {
    reads.shift()();
    await network.run(500);
  }
  expect([ada.phase, ada.view.options.skin]).toEqual(['playing', ['gold', 'plain']]);
});

test('the headless tools load content by themselves', async () => {
  const load = () => {
    const cave = new Content({ ...LABEL, read: async () => BYTES, decode: (bytes) => bytes[0] });
    const players = { min: 1, max: 1 };
    const rules = { content: () => [cave], setup: () => cave.value, bot: () => ({}) };
    return defineGame({ name: 'cave', tickRate: 10, players, ...rules });
  };
  expect((await playBotMatch(load(), { players: 1, ticks: 3 })).ticks).toBe(3);
  expect(await syncTest(load, { ticks: 3 })).toEqual({ ticks: 3, faults: [] });
});
