import { afterEach, expect, test, vi } from 'vitest';
import { dots } from '../../test/dots.ts';
import { t } from '../sim/index.ts';
import { SimulatedNetwork } from '../testing/index.ts';
import { PeerSession } from './peer-session.ts';

afterEach(() => vi.restoreAllMocks());

test('a stalled page is sent few copies of a large world, and then the newest with every event', async () => {
  const network = new SimulatedNetwork(dots({ grids: { land: t.grid(t.u8(), 1024, 1024) } }));
  const room = await network.join({ net: 'lockstep', room: 'new' });
  await network.run(500);
  const added = vi.fn();
  room.on('added', added);

  const { post } = PeerSession.prototype;
  const withheld = [];
  const stall = vi.spyOn(PeerSession.prototype, 'post').mockImplementation(function (message) {
    if (message.type === 'recycle') withheld.push(() => post.call(this, message));
    else post.call(this, message);
  });
  await network.run(1200);
  const stalledTick = room.view.tick;
  room.send('add', { points: 3 });
  await network.run(500);
  expect(withheld.length).toBeLessThanOrEqual(16);
  expect(room.view.tick).toBe(stalledTick);

  stall.mockRestore();
  for (const giveBack of withheld) giveBack();
  await network.run(300);
  expect(room.view.tick).toBeGreaterThan(stalledTick + 15);
  expect(added.mock.calls).toEqual([[{ points: 3 }]]);
});
