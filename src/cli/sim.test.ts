import { expect, test } from 'vitest';
import { rerun, watchReplay } from '../client/replay/index.ts';
import { defineGame, t } from '../sim/index.ts';
import { playBotMatch } from '../testing/index.ts';
import { chooseNet, countPlayers, readOptions } from './sim.ts';

/** A game of commands alone, dealt out on its first tick, whose bots remember when they next act. */
const game = defineGame({
  name: 'mines',
  tickRate: 20,
  modes: ['lockstep'],
  players: { min: 2, max: 4, teams: 4, fill: 2, standIn: true },
  capacity: 8,
  options: { tool: t.seatOption(t.enum('spade', 'drill'), 'spade') },
  components: { side: { gold: t.u16(), nextTick: t.u16() } },
  commands: { dig: {} },
  events: { dug: { side: t.entity() } },
  on: {
    dig(world, player) {
      world.side.gold[player] += world.options.tool[player] === 'drill' ? 2 : 1;
      world.emit('dug', { side: player });
      if (world.side.gold[player] >= 80) world.end();
    },
  },
  bot(world, _, player) {
    if (!world.exists(player) || world.tick < world.side.nextTick[player]) return;
    world.side.nextTick[player] = world.tick + world.random.int(5, 15);
    world.command(player, 'dig', {});
  },
  systems: {
    deal(world) {
      if (world.tick === 1) for (const player of world.players) world.spawn({ side: {} }, player);
    },
  },
});

const calm = { latency: 0, jitter: 0, loss: 0 };

test('a game that no server runs gets a network only when a flag asks for one', () => {
  const flags = [{}, { loss: 0.1 }, { mishaps: true }, { net: 'lockstep' }, { net: 'solo' }];
  expect(flags.map((some) => chooseNet(game, { ...calm, ...some }))).toEqual([
    undefined,
    'lockstep',
    'lockstep',
    'lockstep',
    'solo',
  ]);
  expect(chooseNet({ ...game, modes: undefined }, calm)).toBe('server');
  expect(() => chooseNet(game, { ...calm, net: 'server' })).toThrow('played only in these modes: lockstep');
});

test('bots that play inside the step are not made up to the minimum', () => {
  expect([countPlayers(game, undefined, undefined), countPlayers(game, 'solo', 4)]).toEqual([2, 4]);
  expect(() => countPlayers(game, 'lockstep', 1)).toThrow('at least 2 players');
});

test('bots that only give commands play the same match with any network or none, and it can be run again', async () => {
  const settings = {
    seed: 3,
    players: 3,
    ticks: 2000,
    options: readOptions(game, [['tool', 'drill,spade']]),
  };
  const recordings = [];
  const bare = await playBotMatch(game, { ...settings, onRecorded: (bytes) => recordings.push(bytes) });
  expect(bare).toMatchObject({ finished: true, desyncs: 0 });
  expect(bare.ticks).toBeLessThan(500);
  let sides = 0;
  const again = rerun(game, recordings[0], ({ world }) => {
    sides = world.query('side').length;
  });
  expect([again.hash, sides]).toEqual([bare.hash, 3]);
  expect(watchReplay(game, recordings[0]).view.options.tool).toEqual(['drill', 'spade', 'spade', 'spade']);
  const rough = { net: 'lockstep', latencyMs: 150, jitterMs: 40, loss: 0.05, mishaps: true };
  for (const network of [{ net: 'solo' }, rough])
    expect(await playBotMatch(game, { ...settings, ...network })).toEqual(bare);
});

test('clients that only watch their bots still find a desync', async () => {
  let calls = 0;
  const leak = (world) => {
    if (++calls === 50) world.side.gold[0]++;
  };
  const leaky = { ...game, systems: { ...game.systems, leak } };
  expect((await playBotMatch(leaky, { net: 'lockstep', players: 3, ticks: 60 })).desyncs).toBe(1);
});
