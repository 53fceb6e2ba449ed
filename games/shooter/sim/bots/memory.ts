import { t } from 'tickwork/sim';

/** What a bot remembers from one tick to the next. Every soldier has it, as a bot may stand in for anyone. */
export const mindFields = {
  yaw: t.f32(),
  pitch: t.f32(),
  target: t.entity(),
};
