import { type InputOf, math } from 'tickwork/sim';
import type { schema, World } from './schema.ts';

/** Heads for the nearest spark or richer rival, weaving enough to slip round hedges. */
export function bot(world: World, me: number): InputOf<typeof schema> {
  const { body, score, random, tick } = world;
  const distanceTo = (it: number): number => math.hypot(body.x[it] - body.x[me], body.y[it] - body.y[me]);
  const rivals = world.query('beetle').filter((it) => score.sparks[it] > score.sparks[me] + 2);
  const [goal = me] = [...world.query('spark'), ...rivals].sort((a, b) => distanceTo(a) - distanceTo(b));
  const weave = math.sin(tick / 17 + me) * Math.min(1.3, distanceTo(goal) / 120);
  const heading = math.atan2(body.y[goal] - body.y[me], body.x[goal] - body.x[me]) + weave;
  const dash = rivals.includes(goal) && distanceTo(goal) < 130 && random.chance(0.08);
  return { x: math.cos(heading) * 6, y: math.sin(heading) * 6, dash };
}
