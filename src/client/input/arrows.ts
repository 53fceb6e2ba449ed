import { WASD_AND_ARROWS } from './actions.ts';
import { Keyboard } from './keyboard.ts';
import type { Vector } from './vector.ts';

let keyboard: Keyboard | undefined;

/** The arrow keys or WASD as `x` and `y`, each -1, 0 or 1. It starts listening at its first call. */
export function arrows(): Vector {
  keyboard ??= new Keyboard((code) => Object.values(WASD_AND_ARROWS).some((keys) => keys.includes(code)));
  const value = keyboard.direction((direction) => WASD_AND_ARROWS[direction]);
  keyboard.finishRead();
  return value;
}
