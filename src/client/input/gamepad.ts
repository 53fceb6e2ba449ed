import type { StickOptions } from './actions.ts';
import { lengthOf, strongest, toUnitCircle, type Vector } from './vector.ts';

/** A worn stick rests this far off centre. */
const DEAD_ZONE = 0.2;
const FIRST_AXIS = { left: 0, right: 2 };
const DPAD = { up: 12, down: 13, left: 14, right: 15 };

/** The pads in the standard layout. Other devices, such as pedals, may rest at full tilt. */
export function connectedPads(): Gamepad[] {
  // Browsers go on reporting a pad to a window that the player has left.
  if (!document.hasFocus()) return [];
  try {
    return navigator.getGamepads().filter((pad): pad is Gamepad => pad?.mapping === 'standard');
  } catch {
    // The method may be missing on plain http, and throws in a frame that is not allowed gamepads.
    return [];
  }
}

export function padButton(pads: Gamepad[], index: number): boolean {
  return pads.some((pad) => pad.buttons[index]?.pressed);
}

export function padStick(pads: Gamepad[], which: NonNullable<StickOptions['gamepad']>): Vector {
  if (which === 'dpad') {
    const amount = (index: number): number => Number(padButton(pads, index));
    return toUnitCircle({
      x: amount(DPAD.right) - amount(DPAD.left),
      y: amount(DPAD.down) - amount(DPAD.up),
    });
  }
  const axis = FIRST_AXIS[which];
  return strongest(pads.map(({ axes }) => toUnitCircle({ x: axes[axis], y: axes[axis + 1] }, DEAD_ZONE)));
}

export function isAnyPadInUse(pads: Gamepad[]): boolean {
  const tilt = strongest([padStick(pads, 'left'), padStick(pads, 'right')]);
  return lengthOf(tilt) > 0 || pads.some((pad) => pad.buttons.some((it) => it.pressed));
}
