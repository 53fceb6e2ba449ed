import { component, defineGame, defineSchema, NONE, type Player, t, type WorldOf } from 'tickwork/sim';

const coordinate = t.f32({ min: -200, max: 200, step: 0.25 });
const Gait = t.enum('still', 'east', 'south', 'spiral');

/** Every kind of field, table and audience, for property tests. */
const schema = defineSchema({
  components: {
    body: component(
      { x: coordinate, y: coordinate, gait: Gait },
      {
        tolerance: 0.6,
        extrapolate({ x, y, gait }, it) {
          if (gait[it] === Gait.index.east) x[it] = Math.min(x[it] + 1.37, 190);
          if (gait[it] === Gait.index.south) y[it] += 0.71;
          if (gait[it] === Gait.index.spiral) [x[it], y[it]] = [x[it] - y[it] / 50, y[it] + x[it] / 50];
        },
      },
    ),
    pose: { facing: t.angle(64), lean: t.f32(), mass: t.f64(), isCloaked: t.bool(), target: t.entity() },
    stats: {
      health: t.int(0, 100),
      tiny: t.i8(),
      big: t.u32(),
      mana: t.ownerOnly(t.i16()),
      plan: t.serverOnly(t.u32()),
    },
    score: component(
      { points: t.i32(), motto: t.text(6), purse: t.ownerOnly(t.u16()) },
      { visible: 'everyone' },
    ),
    hand: component({ cards: t.list(t.u32(), 4) }, { visible: 'owner' }),
    brain: component({ memory: t.u32() }, { visible: 'server' }),
    hero: component(
      { level: t.u8(), foes: t.list(t.entity(), 3), gold: t.ownerOnly(t.u32()) },
      { capacity: 3 },
    ),
    marked: {},
  },
  singletons: {
    match: { clock: t.u16(), title: t.text(8), leader: t.entity(), deck: t.serverOnly(t.list(t.u32(), 3)) },
  },
  grids: {
    heat: t.grid(t.f32({ min: 0, max: 1, step: 0.1 }), 5, 3),
    walls: t.grid(t.u8(), 7, 3),
    mines: t.grid(t.serverOnly(t.u32()), 2, 2),
  },
  input: { push: t.f32({ min: -1, max: 1, step: 0.25 }), fire: t.bool(), aim: t.angle(), gait: Gait },
  commands: { point: { at: t.entity(), words: t.text(6), group: t.list(t.entity(), 3) } },
  events: { fired: { spread: t.f32() }, died: { who: t.entity() }, whispered: { word: t.u32() } },
});

type World = WorldOf<typeof schema>;
const NAMES = Object.keys(schema.components) as (keyof typeof schema.components)[];

/** Changes one thing at random. The hidden values come from `secret`, and steer nothing that is seen. */
function meddle(world: World, secret: () => number): void {
  const { random, body, pose, stats, score, hand, brain, match } = world;
  const all = world.query();
  const it = all.length > 0 ? random.pick(all) : NONE;
  const other = all.length > 0 ? random.pick(all) : NONE;
  const owner = random.pick([NONE, ...world.players]);
  // Player 0's own hidden fields are no secret from player 0.
  const own = (): number => (world.owner(it) === 0 ? world.tick : secret());
  const spot = { x: random.range(-230, 230), y: random.range(-230, 230), gait: random.pick(Gait.names) };
  const changes: Record<(typeof NAMES)[number], (() => unknown)[]> = {
    body: [
      () => world.add(it, 'body', spot),
      () => (body.x[it] += random.range(-3, 3)),
      () => (body.gait[it] = random.int(0, 3)),
    ],
    pose: [
      () =>
        world.add(it, 'pose', { facing: random.range(-9, 9), lean: random.float(), mass: random.float() }),
      () => (pose.isCloaked[it] = random.int(0, 2)),
      () => pose.target.set(it, other),
    ],
    stats: [
      () =>
        world.add(it, 'stats', {
          health: random.int(-20, 120),
          tiny: random.int(-128, 127),
          big: random.uint32(),
        }),
      () => (stats.mana[it] = own()),
      () => (stats.plan[it] = secret()),
    ],
    score: [
      () => (score.points[it] = random.uint32()),
      () => score.motto.set(it, random.pick(['', 'hi', 'ünï😀'])),
      () => (score.purse[it] = own()),
    ],
    hand: [() => hand.cards.get(it).push(own()) || hand.cards.get(it).removeAt(1)],
    brain: [() => (brain.memory[it] = secret())],
    hero: [
      () => (world.hero.get(it).level += 1),
      () => world.hero.get(it).foes.push(other),
      () => (world.hero.get(it).gold = own()),
    ],
    marked: [() => world.emit('whispered', { word: owner === 0 ? 0 : secret() }, { to: owner })],
  };
  const name = random.pick(NAMES);
  const general = [
    () => world.spawn({ body: spot, [name]: {} }, owner),
    () => world.spawn({ [name]: {} }, owner),
    () => world.emit('died', { who: it }) ?? world.destroy(it),
    () => world.add(it, name),
    () => world.add(it, name),
    () => world.remove(it, name),
    () => owner !== 0 && world.setOwner(it, owner),
    () => owner !== NONE && world.avatar(owner) === NONE && world.setAvatar(owner, spawnAvatar(world, owner)),
    () => Object.assign(match, { clock: world.tick, title: `t${world.tick}`, leader: it, deck: [secret()] }),
    () => (world.heat.cells[random.int(0, 14)] = random.float()),
    () => (world.walls.cells[random.int(0, 20)] = random.int(0, 2)),
    () => (world.mines.cells[random.int(0, 3)] = secret()),
  ];
  random.pick(world.has(it, name) && random.chance(0.7) ? changes[name] : general)();
}

const spawnAvatar = (world: World, player: Player): number =>
  world.spawn({ body: { x: player * 40 }, pose: {}, stats: {}, score: {} }, player);

/** A game that does everything at random. Two with different `salt`s differ only in what player 0 may not know. */
export function kitchenSink(salt = 0, sendRate = 10) {
  return defineGame({
    ...schema,
    name: 'sink',
    tickRate: 20,
    sendRate,
    players: { min: 1, max: 4, fill: 2 },
    capacity: 40,
    interest: {
      component: 'body',
      radius: [120, 80],
      focus: (_, player) => (player === 2 ? { x: 100, radius: 150 } : undefined),
    },
    sees: (world, _, it) => !world.has(it, 'pose') || !world.pose.isCloaked[it],
    join: spawnAvatar,
    on: {
      point: (world, player, { at }) =>
        world.has(world.avatar(player), 'pose') && world.pose.target.set(world.avatar(player), at),
    },
    move(world, me, { push, fire, gait }) {
      if (!world.has(me, 'body')) return;
      world.body.y[me] += push * 3.3;
      world.body.gait[me] = Gait.index[gait];
      if (fire) world.emit('fired', { spread: world.random.float() });
    },
    bot: ({ random }) => ({
      push: random.range(-1, 1),
      fire: random.chance(0.1),
      gait: random.pick(Gait.names),
    }),
    systems: {
      walk(world) {
        for (const it of world.query('body')) schema.components.body.extrapolate?.(world.body, it);
      },
      meddle(world) {
        for (let count = 0; count < 5; count++) meddle(world, () => (world.random.uint32() ^ salt) >>> 0);
      },
      meddleAgain: (world) => meddle(world, () => (world.random.uint32() ^ salt) >>> 0),
    },
  });
}
