import type { Column } from './column.ts';
import { wrapAngle } from './math.ts';
import type { Table } from './table.ts';

/** Floats and angles pass smoothly from one value to the next. Everything else changes in steps. */
export const isSmooth = ({ field }: Column): boolean => field.kind === 'float' || field.kind === 'angle';

export const change = ({ field }: Column, from: number, to: number): number =>
  field.kind === 'angle' ? wrapAngle(to - from) : to - from;

/** Whether a change of this size is to be shown as a jump. */
export const isJump = ({ component }: Table, column: Column, size: number): boolean =>
  !Number.isFinite(size) ||
  (column.field.kind === 'float' && Math.abs(size) > (component.teleport ?? Infinity));
