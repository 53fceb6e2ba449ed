import { describe, expect, test } from 'vitest';
import { dots, truthOf } from '../../test/dots.ts';
import { NONE, t } from '../sim/index.ts';
import { SimulatedNetwork } from '../testing/index.ts';
import { invitationTo } from './invitation.ts';

/** Each frame's change in an entity's x, as one room shows it. */
function recordSteps(room, entity = () => room.avatar) {
  const steps = [];
  let last = room.view.body.x[entity()];
  room.onFrame(({ body }) => {
    steps.push(body.x[entity()] - last);
    last = body.x[entity()];
  });
  return steps;
}

describe('prediction', () => {
  test.each([30, 60, 144])(
    'moves the avatar at once and needs no correction, at %i frames a second',
    async (framesPerSecond) => {
      const network = new SimulatedNetwork(dots({ tickRate: 60, sendRate: 20 }), {
        latencyMs: 150,
        jitterMs: 40,
        framesPerSecond,
      });
      let x = 0;
      const room = await network.join({ input: () => ({ x }) });
      await network.run(1000);
      x = 1;
      await network.run(70);
      expect([room.view.body.x[room.avatar] > 0, truthOf(network, room, 'body', 'x')]).toEqual([true, 0]);
      await network.run(4930);
      x = 0;
      await network.run(1000);
      expect(room.status().corrections.count).toBe(0);
      expect(room.view.body.x[room.avatar]).toBe(truthOf(network, room, 'body', 'x'));
      expect(Math.abs(room.view.body.x[room.avatar] / 1.3 - 300)).toBeLessThan(2.1);
    },
  );

  test('works for held input, which is sent only on change and as a heartbeat', async () => {
    const network = new SimulatedNetwork(dots({ heldInput: true }), { latencyMs: 150 });
    let x = 0;
    const room = await network.join({ input: () => ({ x }) });
    for (x of [0, 1, -1, 0, 1, 0]) await network.run(1730);
    expect(room.status().corrections.count).toBe(0);
    expect(room.view.body.x[room.avatar]).toBe(truthOf(network, room, 'body', 'x'));
    expect(network.wireOf(room).sentUp.length).toBeLessThan(20);
  });

  test('smooths a correction, and jumps a teleport', async () => {
    const network = new SimulatedNetwork(dots(), { latencyMs: 100 });
    const room = await network.join({ input: () => ({}) });
    await network.run(500);
    const steps = recordSteps(room);
    network.simulationOf(room).world.body.x[0] = 50;
    await network.run(2000);
    expect(Math.max(...steps)).toBeLessThan(10);
    expect(room.view.body.x[0]).toBeCloseTo(50);
    network.simulationOf(room).world.body.x[0] = 550;
    await network.run(500);
    expect(Math.max(...steps)).toBeCloseTo(500);
  });

  test("gives each of the player's own events once and at once, with the server's random numbers", async () => {
    const network = new SimulatedNetwork(dots(), { latencyMs: 200, jitterMs: 50 });
    let shots = 0;
    const shooter = await network.join({ input: () => ({ fire: shots > 0 && shots-- % 3 === 0 }) });
    const witness = await network.join();
    const [own, seen] = [shooter, witness].map((room) => {
      const spreads = [];
      room.on('fired', ({ spread }) => spreads.push(Math.fround(spread)));
      return spreads;
    });
    shots = 30;
    await network.run(70);
    expect([own.length, seen.length]).toEqual([1, 0]);
    await network.run(3000);
    expect(own).toHaveLength(10);
    expect(own).toEqual(seen);
  });
});

describe('the view', () => {
  test('shows others moving evenly, despite jitter and a low send rate', async () => {
    const drift = ({ body }) => (body.x[0] += 5);
    const network = new SimulatedNetwork(dots({ sendRate: 10, systems: { drift } }), {
      latencyMs: 100,
      jitterMs: 30,
    });
    await network.join();
    const room = await network.join();
    await network.run(3000);
    const steps = recordSteps(room, () => 0);
    await network.run(5000);
    const even = steps.filter((step) => Math.abs(step - 100 / 60) < 0.2);
    expect(even.length / steps.length).toBeGreaterThan(0.98);
  });

  test('turns the short way round', async () => {
    const spin = ({ dial }) => (dial.angle[0] = (dial.angle[0] + 0.5) % (2 * Math.PI));
    const game = dots({
      components: { dial: { angle: t.angle() } },
      join: (world) => world.spawn({ dial: {} }),
      move: undefined,
      systems: { spin },
    });
    const network = new SimulatedNetwork(game);
    const room = await network.join();
    await network.run(500);
    const angles = [];
    room.onFrame(({ dial }) => angles.push(dial.angle[0]));
    await network.run(2000);
    for (let at = 1; at < angles.length; at++)
      expect(Math.sin(angles[at] - angles[at - 1])).toBeCloseTo(0.165, 1);
  });

  test('tells of entities that enter and leave, also when one takes the id of another', async () => {
    const systems = {
      destroy: (world) => world.tick === 10 && world.destroy(0),
      spawn: (world) => world.tick === 10 && world.spawn({ body: { x: 22 } }),
      strip: (world) => world.tick === 15 && world.remove(0, 'body'),
    };
    const network = new SimulatedNetwork(
      dots({ systems, join: (world) => world.spawn({ body: { x: 11 } }) }),
    );
    const room = await network.join();
    const log = [];
    room.onEnter('body', (it) => log.push(`enter ${it} at ${room.view.body.x[it]}`));
    room.onLeave('body', (it) => log.push(`leave ${it} at ${room.view.body.x[it]}`));
    await network.run(1500);
    expect(log).toEqual(['enter 0 at 11', 'leave 0 at 11', 'enter 0 at 22', 'leave 0 at 22']);
    expect(room.avatar).toBe(NONE);
  });

  test('goes on in a hidden tab, with no frames, and the server lets go of its keys', async () => {
    const network = new SimulatedNetwork(dots({ heldInput: true }));
    const hidden = await network.join({ input: () => ({ x: 1 }) });
    const other = await network.join();
    await network.run(1000);
    network.tabOf(hidden).hide();
    const heard = [];
    hidden.on('added', ({ points }) => heard.push(points));
    await network.run(3000);
    const x = truthOf(network, hidden, 'body', 'x');
    other.send('add', { points: 2 });
    await network.run(60_000);
    expect([hidden.phase, hidden.net, heard, truthOf(network, hidden, 'body', 'x')]).toEqual([
      'playing',
      'server',
      [2],
      x,
    ]);
    network.tabOf(hidden).hide(false);
    await network.run(1000);
    expect(hidden.view.body.x[hidden.avatar]).toBeGreaterThan(x + 20);
  });
});

test('a command that does not fit is an error where it is sent', async () => {
  const room = await new SimulatedNetwork(dots()).join();
  expect(() => room.send('add', { points: 10 })).toThrow(
    '"points" must be a whole number from 0 to 9, not 10',
  );
  expect(() => room.send('grant', { player: 0, points: 1 })).toThrow('There is no command "grant"');
});

test('an invitation says when it works only on this machine, and passes on no query', () => {
  const isLocal = (host) => invitationTo(`http://${host}:3000/dots/`, 'a-b').localOnly;
  expect(['localhost', '127.0.0.1', '[::1]', 'game.localhost'].map(isLocal)).not.toContain(false);
  expect(['192.168.1.4', 'localhost.example.com'].map(isLocal)).not.toContain(true);
  expect(invitationTo('https://example.com/play/dots/?token=1#name=Ada', 'a-b').url).toBe(
    'https://example.com/play/dots/#room=a-b',
  );
});
