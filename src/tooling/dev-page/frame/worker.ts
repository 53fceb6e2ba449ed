/** Stands in for `tickwork/worker` under `tickwork dev`. A worker that gets no order about time is left as it is. */

import type { GameClock } from '../../../client/game-clock.ts';
import type { TimeOrder } from '../messages.ts';
import { obey, takeOverTime } from './time.ts';

export * from '../../../client/worker.ts';

let time: GameClock | undefined;

addEventListener('message', (event: MessageEvent<{ timeOrder?: TimeOrder }>) => {
  const { timeOrder } = event.data;
  if (timeOrder === undefined) return;
  event.stopImmediatePropagation();
  time ??= takeOverTime();
  obey(time, timeOrder);
});
