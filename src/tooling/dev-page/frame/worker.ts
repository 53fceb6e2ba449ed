/** Stands in for `tickwork/worker` under `tickwork dev`. A worker that gets no order about time is left as it is. */
import type { TimeOrder } from '../messages.ts';
import type { PausableTimers } from '../pausable-timers.ts';
import { takeOverTime } from './time.ts';

export * from '../../../client/worker.ts';

let time: PausableTimers | undefined;

addEventListener('message', (event: MessageEvent<{ timeOrder?: TimeOrder }>) => {
  const { timeOrder } = event.data;
  if (timeOrder === undefined) return;
  event.stopImmediatePropagation();
  time ??= takeOverTime();
  time.obey(timeOrder);
});
