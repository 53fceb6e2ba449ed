import { circlesOverlap, slideCircle } from 'tickwork/collide';
import { defineGame, math } from 'tickwork/sim';
import { BEETLE_RADIUS, HEDGES, HEIGHT, WIDTH } from './arena.ts';
import { bot } from './bot.ts';
import { schema, type World } from './schema.ts';

export const TICK_RATE = 30;
export const DASH_TICKS = 40;
/** A beetle is a battering ram for as long as its `dashTicks` is above this. */
export const RAMMING_UNTIL = DASH_TICKS - 8;
const SPARKS = 12;

function randomSpot({ random }: World): { x: number; y: number } {
  const spot = { x: [random.range(60, WIDTH - 60)], y: [random.range(60, HEIGHT - 60)] };
  slideCircle(spot, 0, BEETLE_RADIUS, 0, 0, HEDGES);
  return { x: spot.x[0], y: spot.y[0] };
}

const near = ({ body }: World, a: number, b: number, reach: number): boolean =>
  circlesOverlap(body.x[a], body.y[a], BEETLE_RADIUS, body.x[b], body.y[b], reach);

function gather(world: World): void {
  const { body, beetle, score } = world;
  if (world.round.resting) return;
  for (const spark of world.query('spark')) {
    const finder = world.query('beetle').find((it) => !beetle.dizzyTicks[it] && near(world, it, spark, 14));
    if (finder === undefined) continue;
    score.sparks[finder] += 1;
    world.emit('gathered', { beetle: finder, x: body.x[spark], y: body.y[spark] });
    world.destroy(spark);
  }
  if (world.query('spark').length < SPARKS) world.spawn({ spark: {}, body: randomSpot(world) });
}

function ram(world: World): void {
  const { body, beetle, score } = world;
  for (const attacker of world.query('beetle')) {
    if (beetle.dashTicks[attacker] <= RAMMING_UNTIL || world.round.resting) continue;
    for (const victim of world.query('beetle')) {
      if (victim === attacker || beetle.dizzyTicks[victim]) continue;
      if (!near(world, attacker, victim, BEETLE_RADIUS)) continue;
      const stolen = Math.min(3, score.sparks[victim]);
      score.sparks[victim] -= stolen;
      score.sparks[attacker] += stolen;
      beetle.dizzyTicks[victim] = TICK_RATE;
      body.vx[victim] = body.vx[attacker];
      body.vy[victim] = body.vy[attacker];
      world.emit('bumped', { victim, attacker });
    }
  }
}

function rounds(world: World): void {
  const { round, score, options } = world;
  if (round.ticksLeft > 0) {
    round.ticksLeft -= 1;
  } else if (round.number > 0 && !round.resting) {
    const best = Math.max(1, ...world.query('score').map((it) => score.sparks[it]));
    for (const winner of world.query('score').filter((it) => score.sparks[it] === best)) {
      score.wins[winner] += 1;
      world.emit('roundWon', { beetle: winner });
    }
    round.resting = true;
    round.ticksLeft = 4 * TICK_RATE;
    if (round.number === options.rounds) world.end();
  } else {
    score.sparks.fill(0);
    round.number += 1;
    round.resting = false;
    round.ticksLeft = options.roundSeconds * TICK_RATE;
  }
}

export default defineGame({
  ...schema,
  name: 'starter',
  title: 'Lantern Beetles',
  description: 'Gather sparks in a night garden, and ram your rivals to steal theirs.',
  tickRate: TICK_RATE,
  players: { min: 1, max: 8, fill: 4 },
  capacity: 32,
  join: (world, player) => world.spawn({ body: randomSpot(world), beetle: {}, score: {} }, player),
  move(world, me, input) {
    const { body, beetle } = world;
    if (beetle.dashTicks[me]) beetle.dashTicks[me] -= 1;
    if (beetle.dizzyTicks[me]) beetle.dizzyTicks[me] -= 1;
    const push = beetle.dizzyTicks[me] ? 0 : 1.8 / Math.max(8, math.hypot(input.x, input.y));
    if (push && (input.x || input.y)) beetle.facing[me] = math.atan2(input.y, input.x);
    body.vx[me] = (body.vx[me] + input.x * push) * 0.82;
    body.vy[me] = (body.vy[me] + input.y * push) * 0.82;
    if (push && input.dash && !beetle.dashTicks[me]) {
      beetle.dashTicks[me] = DASH_TICKS;
      body.vx[me] = math.cos(beetle.facing[me]) * 32;
      body.vy[me] = math.sin(beetle.facing[me]) * 32;
      world.emit('dashed', { beetle: me });
    }
    if (math.hypot(body.vx[me], body.vy[me]) < 0.05) body.vx[me] = body.vy[me] = 0;
    slideCircle(body, me, BEETLE_RADIUS, body.vx[me], body.vy[me], HEDGES);
  },
  bot,
  systems: { gather, ram, rounds },
});
