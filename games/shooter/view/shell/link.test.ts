import { expect, test } from 'vitest';
import { paramsOf, readLink } from './link.ts';

const read = (hash) => readLink(new URLSearchParams(hash));

test.each([
  ['', { room: '', isPractice: false, rules: {} }],
  ['name=%3Cb%3EAda', { name: '<b>Ada', room: '' }],
  ['room=one-two&map=range', { room: 'one-two' }],
  ['mode=free-for-all&scoreLimit=5', { room: 'new', rules: { mode: 'free-for-all', scoreLimit: 5 } }],
  ['practice&map=range', { room: '', isPractice: true, rules: { map: 'range' } }],
  ['practice=standing', { isPractice: true, rules: { bots: 'standing' } }],
])('#%s', (hash, expected) => {
  expect(read(hash)).toMatchObject({ ...expected, problems: [] });
});

test('a value that the rules would refuse is left out, with what it could be', () => {
  const { rules, problems } = read('mode=tag&scoreLimit=0&respawnSeconds=1.5&practice=1&botLevel=hard');
  expect(rules).toEqual({ botLevel: 'hard' });
  expect(problems).toEqual([
    'The link’s mode, “tag”, was left out. It can be teams or free-for-all.',
    expect.stringMatching(/scoreLimit.*from 1 to 200/),
    expect.stringMatching(/respawnSeconds.*whole number/),
    expect.stringMatching(/practice.*standing/),
  ]);
});

test('a link carries the rules that are not as usual', () => {
  const { rules } = read(paramsOf({ mode: 'teams', map: 'range', protectionSeconds: 0 }));
  expect(rules).toEqual({ map: 'range', protectionSeconds: 0 });
});
