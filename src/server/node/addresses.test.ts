import fc from 'fast-check';
import { expect, test } from 'vitest';
import { clientAddress, isFromThisMachine, isLoopback } from './addresses.ts';

const from = (remoteAddress, headers = {}) => ({ headers, socket: { remoteAddress } });

test.each([
  ['192.0.2.7', '192.0.2.7'],
  ['::ffff:192.0.2.7', '192.0.2.7'],
  ['2001:DB8:0001:2:aaaa:b:c:d', '2001:db8:1:2::/64'],
  ['2001:db8:1:2::1', '2001:db8:1:2::/64'],
  ['2001:db8::5:0:0:0:1', '2001:db8:0:5::/64'],
  ['fe80::1%eth0', 'fe80:0:0:0::/64'],
])('%s counts as %s', (address, key) => {
  expect(clientAddress(from(address), 0)).toBe(key);
});

test.each([
  [0, '192.0.2.1', '127.0.0.1'],
  [1, '192.0.2.99, 192.0.2.1', '192.0.2.1'],
  [2, '192.0.2.99, 192.0.2.1, 192.0.2.2', '192.0.2.1'],
  [2, '192.0.2.1', '192.0.2.1'],
  [1, 'unknown', '127.0.0.1'],
])('behind %i proxies, X-Forwarded-For: %s means %s', (hops, header, key) => {
  expect(clientAddress(from('127.0.0.1', { 'x-forwarded-for': header }), hops)).toBe(key);
});

test('every forwarded value gives a well-formed key', () => {
  const property = fc.property(fc.oneof(fc.ipV6(), fc.ipV4Extended(), fc.string()), (header) => {
    const key = clientAddress(from('127.0.0.1', { 'x-forwarded-for': header }), 1);
    expect(key).toMatch(/^(\d+(\.\d+){3}|([\da-f]+:){4}:\/64)$/);
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

test('a name that only looks like loopback is not', () => {
  const real = ['127.0.0.1', '::1', '[::1]', '::ffff:127.0.0.1', 'localhost', 'app.localhost'];
  const fake = ['127.0.0.1.example.com', 'localhost.example.com', 'mylocalhost', ''];
  expect([...real, ...fake].filter(isLoopback)).toEqual(real);
});

test('a proxy on loopback does not speak for this machine', () => {
  expect(isFromThisMachine(from('::1'))).toBe(true);
  expect(isFromThisMachine(from('::1', { forwarded: 'for=192.0.2.1' }))).toBe(false);
  expect(isFromThisMachine(from('192.0.2.1'))).toBe(false);
});
