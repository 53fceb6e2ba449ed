import { circlesOverlap, slideCircle } from 'tickwork/collide';
import { defineGame, math } from 'tickwork/sim';
import { HEDGES, HEIGHT, RADIUS, WIDTH } from './arena.ts';
import { schema, type World } from './schema.ts';

export const TICK_RATE = 30;
export const DASH_TICKS = 40;
/** A beetle is a battering ram for as long as its `dashTicks` is above this. */
export const RAMMING_UNTIL = DASH_TICKS - 8;

function randomSpot({ random }: World): { x: number; y: number } {
  const spot = { x: [random.range(60, WIDTH - 60)], y: [random.range(60, HEIGHT - 60)] };
  slideCircle(spot, 0, RADIUS, 0, 0, HEDGES);
  return { x: spot.x[0], y: spot.y[0] };
}

const touches = ({ body }: World, beetle: number, other: number, radius: number): boolean =>
  circlesOverlap(body.x[beetle], body.y[beetle], RADIUS, body.x[other], body.y[other], radius);
const alert = (world: World): number[] =>
  world.query('beetle').filter((it) => !world.beetle.dizzyTicks[it] && !world.round.resting);

function gather(world: World): void {
  for (const spark of world.query('spark')) {
    const finder = alert(world).find((it) => touches(world, it, spark, 14));
    if (finder === undefined) continue;
    world.score.sparks[finder] += 1;
    world.emit('gathered', { beetle: finder, x: world.body.x[spark], y: world.body.y[spark] });
    world.destroy(spark);
  }
  if (world.query('spark').length < 12) world.spawn({ spark: {}, body: randomSpot(world) });
}

function ram(world: World): void {
  const { body, beetle, score } = world;
  for (const attacker of alert(world).filter((it) => beetle.dashTicks[it] > RAMMING_UNTIL)) {
    const victim = alert(world).find((it) => it !== attacker && touches(world, attacker, it, RADIUS));
    if (victim === undefined || beetle.dizzyTicks[attacker]) continue;
    const stolen = Math.min(3, score.sparks[victim]);
    score.sparks[victim] -= stolen;
    score.sparks[attacker] += stolen;
    beetle.dizzyTicks[victim] = TICK_RATE;
    world.add(victim, 'body', { vx: body.vx[attacker], vy: body.vy[attacker] });
    world.emit('bumped', { victim, attacker, stolen });
  }
}

function rounds(world: World): void {
  const { round, score, options } = world;
  if (round.ticksLeft > 0) {
    round.ticksLeft -= 1;
  } else if (round.number > 0 && !round.resting) {
    const best = Math.max(1, ...score.sparks);
    for (const winner of world.query('score').filter((it) => score.sparks[it] === best)) {
      score.wins[winner] += 1;
      world.emit('roundWon', { beetle: winner });
    }
    Object.assign(round, { resting: true, ticksLeft: 4 * TICK_RATE });
    if (round.number === options.rounds) world.end();
  } else {
    score.sparks.fill(0);
    round.number += 1;
    Object.assign(round, { resting: false, ticksLeft: options.roundSeconds * TICK_RATE });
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
    slideCircle(body, me, RADIUS, body.vx[me], body.vy[me], HEDGES);
  },
  /** Heads for the nearest spark or richer rival, weaving enough to slip round hedges. */
  bot(world, me) {
    const { body, score, random, tick } = world;
    const distance = (it: number): number => math.hypot(body.x[it] - body.x[me], body.y[it] - body.y[me]);
    const rivals = alert(world).filter((it) => score.sparks[it] > score.sparks[me] + 2);
    const [goal = me] = [...world.query('spark'), ...rivals].sort((a, b) => distance(a) - distance(b));
    const weave = math.sin(tick / 17 + me) * Math.min(1.3, distance(goal) / 120);
    const heading = math.atan2(body.y[goal] - body.y[me], body.x[goal] - body.x[me]) + weave;
    const dash = rivals.includes(goal) && distance(goal) < 130 && random.chance(0.08);
    return { x: math.cos(heading) * 6, y: math.sin(heading) * 6, dash };
  },
  systems: { gather, ram, rounds },
});
