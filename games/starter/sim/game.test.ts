import { Simulation } from 'tickwork/sim';
import { playBotMatch } from 'tickwork/testing';
import { expect, test } from 'vitest';
import game from './game.ts';

test('a dash into a rival steals three sparks', () => {
  const simulation = new Simulation(game, { seed: 1 });
  simulation.step({ commands: [0, 1, 2, 3].map((player) => ({ type: 'join' as const, player })) });
  const { world } = simulation;
  const [thief, victim] = [world.avatar(0), world.avatar(1)];
  world.add(thief, 'body', { x: 100, y: 360 });
  world.add(victim, 'body', { x: 170, y: 360 });
  world.add(victim, 'score', { sparks: 5 });
  for (const spark of world.query('spark')) world.destroy(spark);

  simulation.step({ moves: [{ player: 0, input: { x: 8, y: 0, dash: true } }] });

  expect([world.score.sparks[thief], world.score.sparks[victim]]).toEqual([3, 2]);
});

test('bots play a match to its end over a poor connection', async () => {
  const options = { rounds: 2, roundSeconds: 5 };
  const result = await playBotMatch(game, {
    net: 'server',
    players: 2,
    ticks: 1000,
    options,
    latencyMs: 150,
    loss: 0.02,
  });
  expect(result).toMatchObject({ finished: true, desyncs: 0 });
});
