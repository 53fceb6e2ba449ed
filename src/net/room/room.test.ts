import { describe, expect, test } from 'vitest';
import { dots, truthOf } from '../../../test/dots.ts';
import { t } from '../../sim/index.ts';
import { SimulatedNetwork } from '../../testing/index.ts';
import { PlayMessages } from '../play-messages.ts';
import { decodeServerMessage, encodeHello, rulesHash } from '../protocol.ts';

const kinds = (room) => room.roster.map(({ kind }) => kind);
const lastRefusal = (wire) => decodeServerMessage(wire.sentDown.at(-1)).refusal;

/** A client that says hello and nothing else by itself. */
async function handMade(network, game, hello = {}) {
  const wire = network.dial();
  wire.client.send(encodeHello({ rules: rulesHash(game), ...hello }));
  await network.run(100);
  return wire;
}

describe('a dropped player', () => {
  async function twoWithScore() {
    const network = new SimulatedNetwork(dots(), { latencyMs: 40 });
    const [ada, bob] = [await network.join(), await network.join()];
    ada.send('add', { points: 5 });
    await network.run(300);
    return { network, ada, bob };
  }

  test('returns to seat and score within 30 s, with no command lost or repeated', async () => {
    const { network, ada, bob } = await twoWithScore();
    ada.send('add', { points: 1 });
    await network.run(30);
    ada.send('add', { points: 2 });
    network.isReachable = false;
    network.wireOf(ada).cut();
    await network.run(27_000);
    expect([ada.phase, kinds(bob)]).toEqual(['reconnecting', ['away', 'human']]);
    ada.send('add', { points: 4 });
    network.isReachable = true;
    await network.run(2500);
    expect([ada.phase, ada.player, kinds(bob)]).toEqual(['playing', 0, ['human', 'human']]);
    expect(ada.view.score.points[ada.avatar]).toBe(12);
  });

  test('loses the seat after that, and lands in solo play', async () => {
    const { network, ada, bob } = await twoWithScore();
    network.isReachable = false;
    network.wireOf(ada).cut();
    await network.run(33_000);
    expect([kinds(bob), bob.view.query('body').length]).toEqual([['human'], 1]);
    expect([ada.net, ada.phase, ada.notice.message]).toEqual([
      'solo',
      'playing',
      'The connection to the server was lost.',
    ]);
  });

  test('takes the seat at once, before the old socket has closed', async () => {
    const { network, ada, bob } = await twoWithScore();
    const reloaded = await network.join({ ticket: ada.ticket });
    expect([reloaded.player, reloaded.view.score.points[reloaded.avatar]]).toEqual([0, 5]);
    await network.run(1000);
    expect([ada.net, ada.notice.reason, reloaded.phase, kinds(bob)]).toEqual([
      'solo',
      'replaced',
      'playing',
      ['human', 'human'],
    ]);
  });

  test('is not harmed by a rejoin with a wrong token, and nor is the closing of an empty room', async () => {
    const game = dots();
    const network = new SimulatedNetwork(game);
    const owner = await handMade(network, game, { room: 'new' });
    const welcome = decodeServerMessage(owner.sentDown[0]);
    owner.cut();
    const impostor = await handMade(network, game, { room: welcome.room, seat: 'f'.repeat(40) });
    expect([lastRefusal(impostor).reason, network.matchmaker.counts()]).toEqual([
      'seat',
      { rooms: 1, players: 1 },
    ]);

    const returned = await handMade(network, game, { room: welcome.room, seat: welcome.seat });
    expect(decodeServerMessage(returned.sentDown[0]).member).toBe(welcome.member);
    returned.cut();
    await network.run(29_000);
    await handMade(network, game, { room: welcome.room, seat: 'f'.repeat(40) });
    await network.run(1000);
    expect(network.matchmaker.counts()).toEqual({ rooms: 0, players: 0 });
  });

  test('with a ticket for a room long gone gets a new one from quick play', async () => {
    const network = new SimulatedNetwork(dots());
    const room = await network.join({ ticket: { room: 'long-gone', seat: 'abc' } });
    expect([room.net, room.notice]).toEqual(['server', undefined]);
  });

  test('is noticed within 12 s when they vanish without a close', async () => {
    const { network, ada, bob } = await twoWithScore();
    network.isReachable = false;
    network.wireOf(ada).stall();
    await network.run(6600);
    expect(ada.phase).toBe('reconnecting');
    await network.run(5400);
    expect(kinds(bob)).toEqual(['away', 'human']);
  });
});

describe('a client that stops reading', () => {
  test('has its state coalesced, and keeps its events', async () => {
    const network = new SimulatedNetwork(dots());
    const [slow, busy] = [await network.join(), await network.join({ input: () => ({ x: 1 }) })];
    const heard = [];
    slow.on('added', ({ points }) => heard.push(points));
    slow.onLeave('body', () => heard.push('left'));
    const wire = network.wireOf(slow);
    await network.run(1500);
    wire.stall('down');
    await network.run(4000);
    const sent = wire.sentDown.length;
    for (const points of [1, 2, 3]) {
      busy.send('add', { points });
      await network.run(600);
    }
    expect(wire.sentDown.length).toBe(sent);
    wire.resume();
    await network.run(1000);
    expect(heard).toEqual([1, 2, 3]);
    expect(truthOf(network, busy, 'body', 'x') - slow.view.body.x[busy.avatar]).toBeLessThan(10);
  });

  test('is dropped when a megabyte of events is waiting', async () => {
    const shout = (world) => world.emit('shout', { text: 'a'.repeat(60_000) });
    const game = dots({ events: { shout: { text: t.text(60_000) } }, systems: { shout } });
    const network = new SimulatedNetwork(game);
    const wire = await handMade(network, game);
    await network.run(1500);
    expect(lastRefusal(wire).reason).toBe('slow');
    expect(Buffer.concat(wire.sentDown).length).toBeLessThan(500_000);
  });
});

describe('a bad message', () => {
  test.each([
    ['of an unknown kind', [99], 'there is no message of kind 99'],
    ['that is empty', [], 'cut short'],
    ['with an input out of range', [7, 1, 0b11_000000, 0], 'input.x is out of range'],
    ['with a command out of range', [9, 0, 15], 'add.points is out of range'],
    ['with bytes to spare', [11, 0], 'too long'],
  ])('%s is refused by name, and touches nobody else', async (_, bytes, message) => {
    const game = dots();
    const network = new SimulatedNetwork(game);
    const bystander = await network.join();
    const wire = await handMade(network, game);
    wire.client.send(Uint8Array.from(bytes));
    await network.run(500);
    expect(lastRefusal(wire)).toEqual({ reason: 'malformed', message: expect.stringContaining(message) });
    expect([bystander.phase, bystander.net]).toEqual(['playing', 'server']);
  });

  test('in place of a hello, or no hello at all, is refused', async () => {
    const network = new SimulatedNetwork(dots());
    const [garbled, mute] = [network.dial(), network.dial()];
    garbled.client.send(Uint8Array.of(7, 7));
    const badOptions = await handMade(network, dots(), { room: 'new', options: '{"speed":1e9}' });
    await network.run(5000);
    expect([garbled, mute, badOptions].map((wire) => lastRefusal(wire).reason)).toEqual([
      'malformed',
      'slow',
      'malformed',
    ]);
    expect(network.matchmaker.counts().rooms).toBe(0);
  });

  test('in a flood ends its sender', async () => {
    const game = dots();
    const network = new SimulatedNetwork(game);
    const wire = await handMade(network, game);
    const messages = new PlayMessages(game, 16);
    for (let number = 1; number < 2000; number++)
      messages.sendInputs(wire.client, number, [{ x: 0, fire: false }]);
    await network.run(100);
    expect(lastRefusal(wire).reason).toBe('flood');
  });
});

describe('a room', () => {
  test('whose rules throw ends alone, with a log that names the system and tick', async () => {
    const explode = ({ options, tick }) => options.speed === 9 && tick === 20 && undefined.length;
    const network = new SimulatedNetwork(dots({ systems: { explode } }));
    const [doomed, other] = [
      await network.join({ room: 'new', options: { speed: 9 } }),
      await network.join(),
    ];
    const { code } = doomed;
    await network.run(1500);
    expect([doomed.notice.reason, other.phase, other.net, network.matchmaker.counts().rooms]).toEqual([
      'crashed',
      'playing',
      'server',
      1,
    ]);
    expect(network.logs[0]).toMatchObject({
      level: 'error',
      fields: { game: 'dots', system: 'explode', tick: 20 },
    });
    expect(JSON.stringify(network.logs)).not.toContain(code);
  });

  test('waits for enough players, and starts a new match after each', async () => {
    const systems = { end: (world) => world.tick === 40 && world.end() };
    const network = new SimulatedNetwork(dots({ players: { min: 2, max: 3 }, systems }));
    const first = await network.join({ input: () => ({ x: 1 }) });
    const phases = [first.phase];
    first.onChange(() => phases.at(-1) !== first.phase && phases.push(first.phase));
    await network.join();
    await network.run(10_500);
    expect(phases).toEqual(['waiting', 'playing', 'finished', 'playing']);
    expect([first.status().players, first.view.body.x[first.avatar] < 20]).toEqual([2, true]);
  });

  test('cleans names', async () => {
    const network = new SimulatedNetwork(dots());
    await network.join({ name: ' \u202eAda\n' });
    await network.join({ name: 'x'.repeat(99) });
    expect((await network.join()).roster.map(({ name }) => name)).toEqual([
      'Ada',
      'x'.repeat(32),
      'Player 3',
    ]);
  });
});
