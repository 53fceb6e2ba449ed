import { expect, onTestFinished, test, vi } from 'vitest';
import { dots } from '../../test/dots.ts';
import { SimulatedNetwork } from '../testing/index.ts';
import { followAddress } from './address-bar.ts';

test('a private room writes its code to the address, but not as it closes', async () => {
  const location = new URL('http://localhost/dots/#view=2d&room=new');
  vi.stubGlobal('location', location);
  vi.stubGlobal('history', {
    replaceState: (_state, _title, url) => (location.hash = new URL(url, location).hash),
  });
  vi.stubGlobal('addEventListener', () => {});
  onTestFinished(() => vi.unstubAllGlobals());
  const network = new SimulatedNetwork(dots());
  const room = network.start({ room: 'new' });
  followAddress(room, new AbortController().signal);
  await network.run(300);
  expect(location.hash).toBe(`#view=2d&room=${room.code}`);

  location.hash = '#room=new';
  room.leave();
  expect(location.hash).toBe('#room=new');
});
