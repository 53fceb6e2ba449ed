import { expectTypeOf, test } from 'vitest';
import { component, defineGame, type List, Simulation, t } from './index.ts';

test('one declaration types everything', () => {
  const game = defineGame({
    name: 'typed',
    tickRate: 10,
    players: { min: 1, max: 2 },
    options: {
      mode: t.option(t.enum('duel', 'teams'), 'duel'),
      hat: t.seatOption(t.enum('cap', 'wig'), 'cap'),
    },
    components: {
      body: { x: t.f32(), name: t.text(4) },
      hero: component({ level: t.u8(), items: t.list(t.enum('sword', 'cape'), 2) }, { capacity: 2 }),
      drift: component(
        { x: t.f64() },
        { extrapolate: ({ x }) => void expectTypeOf(x).toEqualTypeOf<Float64Array>() },
      ),
    },
    singletons: { round: { over: t.bool() } },
    grids: { fog: t.grid(t.u8(), 2, 2) },
    input: { jump: t.bool() },
    commands: { say: { text: t.text(9) } },
    events: { hit: { damage: t.u8() } },
    on: { say: (_world, _player, args) => void expectTypeOf(args).toEqualTypeOf<{ text: string }>() },
    move(world, me, input) {
      expectTypeOf(input).toEqualTypeOf<{ jump: boolean }>();
      expectTypeOf(world.body.x).toEqualTypeOf<Float32Array>();
      expectTypeOf(world.body.name.get(me)).toEqualTypeOf<string>();
      expectTypeOf(world.hero.get(me).items).toEqualTypeOf<List<'sword' | 'cape'>>();
      expectTypeOf(world.fog.cells).toEqualTypeOf<Uint8Array>();
      expectTypeOf(world.options.mode).toEqualTypeOf<'duel' | 'teams'>();
      expectTypeOf(world.options.hat[0]).toEqualTypeOf<'cap' | 'wig'>();
      // @ts-expect-error A side table has no columns to index by entity.
      world.hero.level;
      // @ts-expect-error
      world.query('bdy');
      // @ts-expect-error
      world.spawn({ body: { z: 1 } });
      // @ts-expect-error
      world.emit('hit', { damage: 'much' });
    },
  });
  expectTypeOf(new Simulation(game).world.round.over).toEqualTypeOf<boolean>();
  // @ts-expect-error
  new Simulation(game, { options: { mode: 'race' } });
});
