import { describe, expect, test } from 'vitest';
import { dots, truthOf } from '../../../test/dots.ts';
import { t } from '../../sim/index.ts';
import { SimulatedNetwork } from '../../testing/index.ts';

const routeOf = (room) => room.status().peer.route;
const bytesDown = (network, room) => Buffer.concat(network.wireOf(room).sentDown).length;

/** A match whose every confirmed hash is kept, by client and tick. */
async function match({
  game = dots({ players: { min: 1, max: 4 } }),
  clients = [{}, {}, {}],
  room = 'new',
  net = 'lockstep',
  ...conditions
} = {}) {
  const hashes = new Map();
  const onTick = ({ simulation, room }) =>
    hashes.set(room, [...(hashes.get(room) ?? []), [simulation.tick, simulation.hash()]]);
  const network = new SimulatedNetwork(game, { latencyMs: 80, jitterMs: 20, ...conditions, onTick });
  const input = () => ({ x: network.random.int(-1, 1) });
  const rooms = [];
  for (const client of clients)
    rooms.push(await network.join({ net, input, room: rooms[0]?.code ?? room, ...client }));
  await network.run(2000);

  /** No tick has ever had two hashes among these clients, and they are still playing. */
  async function expectOneHistory(among = rooms) {
    const ticks = among.map(({ view }) => view.tick);
    await network.run(1000);
    const all = among.flatMap((it) => hashes.get(it));
    const agreed = new Map(all);
    expect(all.filter(([tick, hash]) => agreed.get(tick) !== hash)).toEqual([]);
    expect(among.map(({ phase, view }, at) => [phase, view.tick > ticks[at] + 5])).toEqual(
      among.map(() => ['playing', true]),
    );
  }
  return { network, rooms, expectOneHistory };
}

describe.each(['lockstep', 'rollback'])('%s', (net) => {
  test('goes peer to peer in a private room, and through the relay in a public one', async () => {
    for (const [room, routes] of [
      ['new', ['self', 'direct', 'direct']],
      ['', ['relay', 'relay', 'relay']],
    ]) {
      const { rooms, expectOneHistory } = await match({ net, room });
      expect(rooms.map(routeOf)).toEqual(routes);
      expect(rooms.map(({ roster }) => roster.length)).toEqual([3, 3, 3]);
      await expectOneHistory();
    }
  });

  test('takes a peer that cannot connect through the relay, and one whose link breaks', async () => {
    const { network, rooms, expectOneHistory } = await match({ net, clients: [{}, {}, { webRtc: false }] });
    expect(rooms.map(routeOf)).toEqual(['self', 'direct', 'relay']);
    network.tabOf(rooms[1]).cutDirect();
    await expectOneHistory();
    expect(routeOf(rooms[1])).toBe('relay');
    await network.run(6000);
    expect(routeOf(rooms[1])).toBe('direct');
  });

  test('plays on when the server is gone', async () => {
    const { network, rooms, expectOneHistory } = await match({ net });
    await network.crashServer();
    await expectOneHistory();
    await network.run(40_000);
    await expectOneHistory();
    expect(rooms[1].notice.message).toContain('The match goes on');
  });

  test.each(['close', 'partition', 'leave', 'reload'])(
    'moves the sequencer after a %s, and no confirmed tick changes',
    async (fate) => {
      const { network, rooms, expectOneHistory } = await match({ net, jitterMs: 150 });
      const [first, ...others] = rooms;
      others[0].send('add', { points: 3 });
      if (fate === 'leave') first.leave();
      else if (fate === 'reload') rooms.push(network.reload(first));
      else network.tabOf(first)[fate]();
      others[1].send('add', { points: 4 });
      await network.run(9000);
      expect(others.map(routeOf).sort()).toEqual(['direct', 'self']);
      expect(others.map((room) => truthOf(network, room, 'score', 'points'))).toEqual([3, 4]);
      await expectOneHistory(rooms.slice(1));
    },
  );

  test('is not held up by a hidden tab or a silent one', async () => {
    const { network, rooms, expectOneHistory } = await match({ net });
    network.tabOf(rooms[0]).hide();
    network.tabOf(rooms[2]).partition();
    await expectOneHistory([rooms[1]]);
    await network.run(5000);
    expect(rooms[1].roster.map(({ kind }) => kind)).toEqual(['human', 'human', 'away']);
    network.tabOf(rooms[2]).partition(false);
    const x = truthOf(network, rooms[0], 'body', 'x');
    await network.run(130_000);
    expect([rooms[1].roster.map(({ kind }) => kind), truthOf(network, rooms[0], 'body', 'x')]).toEqual([
      ['human', 'human', 'human'],
      x,
    ]);
    await expectOneHistory();
  }, 60_000);

  test('gives each event once', async () => {
    let shots = 0;
    const input = () => ({ fire: shots > 0 && shots-- % 4 === 0, x: shots % 3 ? 1 : 0 });
    const { network, rooms } = await match({
      net,
      latencyMs: 150,
      jitterMs: 60,
      clients: [{}, { input }, {}],
    });
    const truth = [];
    const { untyped } = network.simulationOf(rooms[0]);
    const { onEvent } = untyped;
    untyped.onEvent = (event) => truth.push(event) && onEvent(event);
    const heard = [0, 0];
    rooms[1].on('fired', () => heard[0]++);
    rooms[2].on('added', () => heard[1]++);
    shots = 40;
    rooms[0].send('add', { points: 1 });
    await network.run(4000);
    expect(truth.filter(({ name }) => name === 'fired').length).toBeGreaterThanOrEqual(9);
    expect(heard).toEqual([truth.length - 1, 1]);
  });
});

test('input delay follows the latency in lockstep, and rollback hides it up to its window', async () => {
  const delayOf = async (net, latencyMs) => {
    const { rooms } = await match({ net, latencyMs, jitterMs: 0, room: '', clients: [{}, {}] });
    return [rooms[1].status().peer.inputDelayTicks, rooms[1].status().peer.rollbacks > 0];
  };
  const [near, far, hidden, beyond] = [
    await delayOf('lockstep', 20),
    await delayOf('lockstep', 300),
    await delayOf('rollback', 120),
    await delayOf('rollback', 500),
  ];
  expect(near[0]).toBeLessThanOrEqual(2);
  expect([7, 8]).toContain(far[0]);
  expect([far[1], hidden]).toEqual([false, [1, true]]);
  expect([7, 8]).toContain(beyond[0]);
});

test('the view moves evenly between ticks, despite jitter', async () => {
  for (const net of ['lockstep', 'rollback']) {
    const drift = ({ body }) => (body.y[0] += 5);
    const { network, rooms } = await match({
      net,
      room: '',
      game: dots({ systems: { drift } }),
      jitterMs: 30,
    });
    await network.run(2000);
    const ys = [];
    rooms[1].onFrame(({ body }) => ys.push(body.y[0]));
    await network.run(5000);
    const even = ys.slice(1).filter((y, at) => Math.abs(y - ys[at] - 100 / 60) < 0.2);
    expect(even.length / ys.length, net).toBeGreaterThan(0.95);
  }
});

describe('joining', () => {
  test('late, or to watch, costs the same however long the match has run', async () => {
    const { network, rooms, expectOneHistory } = await match({ room: '', clients: [{}] });
    const costs = [];
    for (const spectate of [false, true]) {
      await network.run(spectate ? 120_000 : 5000);
      const room = await network.join({ net: 'lockstep', room: rooms[0].code, spectate });
      costs.push(bytesDown(network, room));
      rooms.push(room);
    }
    expect(costs[1]).toBeLessThan(1.5 * costs[0]);
    expect([rooms[2].player, rooms[2].avatar, rooms[2].roster.length]).toEqual([-1, -1, 2]);
    expect(() => rooms[2].send('add', { points: 1 })).toThrow('no seat');
    await expectOneHistory();
  }, 60_000);

  test('again after a reload keeps the score, even as the only player of a relayed match', async () => {
    const { network, rooms } = await match({ room: '', clients: [{}] });
    rooms[0].send('add', { points: 7 });
    await network.run(45_000);
    const back = network.reload(rooms[0]);
    await network.run(6000);
    expect([back.phase, back.view.score.points[back.avatar]]).toEqual(['playing', 7]);
  }, 60_000);

  test('seats sixteen, with a large world', async () => {
    const setup = (world) =>
      Array.from({ length: 9000 }, () =>
        world.spawn({ body: { x: world.random.float(), y: world.random.float() } }),
      );
    const game = dots({ players: { min: 1, max: 40 }, capacity: 9100, setup, tickRate: 10 });
    const { network, rooms, expectOneHistory } = await match({ game, clients: [{}], framesPerSecond: 10 });
    await network.run(2000);
    const others = Array.from({ length: 16 }, () => network.start({ net: 'lockstep', room: rooms[0].code }));
    await network.run(2000);
    expect(others.filter(({ notice }) => notice).map(({ notice }) => notice.reason)).toEqual(['full']);
    await expectOneHistory([...rooms, ...others.filter(({ notice }) => !notice)]);
  }, 60_000);

  test("takes the room's own mode", async () => {
    const { rooms } = await match({ net: 'rollback', clients: [{}, { net: 'server' }] });
    expect(rooms[1].net).toBe('rollback');
  });

  test('is refused for a game with secrets, in the page and by the server', async () => {
    const secretive = dots({ singletons: { deck: { top: t.serverOnly(t.u8()) } } });
    const network = new SimulatedNetwork(secretive);
    expect(() => network.start({ net: 'lockstep' })).toThrow('could not keep the field deck.top secret');
    const watchful = new SimulatedNetwork(dots({ sees: () => false }));
    expect((await watchful.join({ net: 'rollback', game: dots() })).notice.reason).toBe('mode');
  });
});

describe('the pace', () => {
  const confirmedTicks = (network, rooms) => rooms.map((room) => network.simulationOf(room).tick);

  test("among friends follows anyone's word, and everyone stops on the same tick", async () => {
    const { network, rooms, expectOneHistory } = await match({ net: 'rollback' });
    rooms[1].setPace({ isPaused: true });
    await network.run(1000);
    const [tick] = confirmedTicks(network, rooms);
    rooms[2].send('add', { points: 2 });
    rooms.push(await network.join({ net: 'rollback', room: rooms[0].code, spectate: true }));
    await network.run(20_000);
    expect(confirmedTicks(network, rooms)).toEqual(Array(4).fill(tick));
    expect(rooms.map(({ phase, pace }) => [phase, pace.isPaused])).toEqual(Array(4).fill(['playing', true]));
    rooms[2].setPace({ isPaused: false, speed: 2 });
    await network.run(5000);
    expect((confirmedTicks(network, rooms)[0] - tick) / 200).toBeCloseTo(1, 1);
    expect(truthOf(network, rooms[2], 'score', 'points')).toBe(2);
    await expectOneHistory();
  });

  test('among strangers needs most of them, and any one can end a pause', async () => {
    const { network, rooms } = await match({ room: '' });
    const asks = async (room, wish) => {
      room.setPace(wish);
      await network.run(500);
      return rooms[2].pace.isPaused;
    };
    expect([
      await asks(rooms[0], { isPaused: true }),
      await asks(rooms[1], { isPaused: true }),
      await asks(rooms[2], { isPaused: false }),
    ]).toEqual([false, true, false]);
  });
});

describe('a desync', () => {
  const rules = (isFaulty) =>
    dots({
      players: { min: 1, max: 4 },
      systems: {
        calm() {},
        wind: ({ body, tick }) => (body.y[1] += tick === 100 && isFaulty() ? 2.5 : 1),
        after() {},
      },
    });
  const [sound, faulty] = [rules(() => false), rules(() => true)];

  test.each([
    ['in a follower', 'new', [sound, faulty, sound], 1],
    ['in the sequencer, which the majority overrules', 'new', [faulty, sound, sound], 0],
    ['between two peers, where the sequencer wins', 'new', [faulty, sound], 1],
    ['between two on the relay, which runs the log to decide', '', [faulty, sound], 0],
  ])('%s is named to its field on every side, and repaired', async (_, room, games, odd) => {
    const { network, rooms } = await match({
      game: sound,
      room,
      net: 'rollback',
      clients: games.map((game) => ({ game })),
    });
    const reports = [];
    for (const client of rooms) client.onDesync((report) => reports.push(report));
    await network.run(10_000);
    const [{ expected, actual }] = reports;
    const report = {
      tick: 100,
      player: odd,
      entity: 1,
      component: 'body',
      field: 'y',
      system: 'wind',
      expected,
      actual,
    };
    expect(reports).toEqual(rooms.map(() => report));
    expect(Math.abs(actual - expected)).toBe(1.5);
    expect(network.logs).toMatchObject([{ level: 'warn', fields: { desync: report } }]);
    rooms[0].setPace({ isPaused: true });
    rooms[1].setPace({ isPaused: true });
    await network.run(1000);
    expect(new Set(rooms.map((client) => network.simulationOf(client).hash())).size).toBe(1);
  });

  test('from state outside the world names the system that used it, not the last to write', async () => {
    let calls = 0;
    const systems = {
      gust: ({ body, tick }) => (body.y[0] += tick === 100 ? calls++ : 0),
      drift: ({ body }) => (body.y[0] += 1),
    };
    const { network, rooms } = await match({ game: dots({ systems }), clients: [{}, {}] });
    const reports = [];
    rooms[0].onDesync((report) => reports.push(report));
    await network.run(10_000);
    expect(reports).toMatchObject([{ tick: 100, component: 'body', field: 'y', system: 'gust' }]);
  });

  test('on every tick leaves the match playable', async () => {
    let calls = 0;
    const { network, rooms } = await match({
      game: dots({ systems: { chaos: ({ body }) => (body.y[0] = calls++ % 97) } }),
      room: '',
    });
    await network.run(20_000);
    expect(rooms.map(({ phase, view }) => [phase, view.tick > 420])).toEqual(
      Array(3).fill(['playing', true]),
    );
    expect(network.logs.length).toBeLessThan(40);
  });
});

test('nothing that a view does changes the hash, and a second match has the hashes of a fresh one', async () => {
  const game = dots({ systems: { end: (world) => world.tick === 60 && world.end() } });
  const { network, rooms } = await match({ game, net: 'rollback', clients: [{}, {}] });
  rooms[1].onFrame((view) => view.query('body', '!score') && view.body.x.fill(99));
  await network.run(9400);
  // A fresh page, which never saw the first match, runs the second from its seed.
  const fresh = await network.join({ net: 'rollback', room: rooms[0].code });
  await network.run(4000);
  expect([...rooms, fresh].map(({ phase }) => phase)).toEqual(Array(3).fill('finished'));
  expect(new Set([...rooms, fresh].map((room) => network.simulationOf(room).hash())).size).toBe(1);
  expect(network.logs).toEqual([]);
});
