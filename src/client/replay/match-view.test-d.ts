import { expectTypeOf, test } from 'vitest';
import type { dots } from '../../../test/dots.ts';
import type { Room } from '../room.ts';
import type { MatchView, Replay } from './index.ts';

type Dots = ReturnType<typeof dots>['schema'];

test('drawing code takes a room or a replay', () => {
  expectTypeOf<Room<Dots>>().toExtend<MatchView<Dots>>();
  expectTypeOf<Replay<Dots>>().toExtend<MatchView<Dots>>();
});
