import { component, defineSchema, t, type WorldOf } from 'tickwork/sim';
import { HEIGHT, WIDTH } from './arena.ts';

const x = t.f32({ min: 0, max: WIDTH, step: 0.25 });
const y = t.f32({ min: 0, max: HEIGHT, step: 0.25 });
const speed = t.f32({ min: -32, max: 32, step: 0.25 });

export const schema = defineSchema({
  options: { rounds: t.option(t.int(1, 9), 3), roundSeconds: t.option(t.int(1, 600), 45) },
  components: {
    body: component({ x, y, vx: speed, vy: speed }, { teleport: 150 }),
    beetle: { facing: t.angle(), dashTicks: t.u8(), dizzyTicks: t.u8() },
    score: { sparks: t.int(0, 99), wins: t.int(0, 9) },
    spark: {},
  },
  singletons: { round: { number: t.int(0, 9), ticksLeft: t.u16(), resting: t.bool() } },
  input: { x: t.int(-8, 8), y: t.int(-8, 8), dash: t.bool() },
  events: {
    dashed: { beetle: t.entity() },
    gathered: { beetle: t.entity(), x, y },
    bumped: { victim: t.entity(), attacker: t.entity(), stolen: t.int(0, 3) },
    roundWon: { beetle: t.entity() },
  },
});

export type World = WorldOf<typeof schema>;
