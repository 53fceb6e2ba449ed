import { expectTypeOf, test } from 'vitest';
import { button, createControls, stick } from './index.ts';

test('readings and rebinding are typed from the declaration', () => {
  const controls = createControls(
    { move: stick(), dash: button({ keys: ['Space'] }) },
    { surface: document.body },
  );
  expectTypeOf(controls.read()).toEqualTypeOf<{ move: { x: number; y: number }; dash: boolean }>();
  controls.rebind('move', { up: ['KeyI'] });
  // @ts-expect-error A stick is rebound by direction.
  controls.rebind('move', ['KeyI']);
  // @ts-expect-error There is no such action.
  controls.label('jump');
});
