import { defineGame } from 'tickwork/sim';
import { contentOf } from './levels/catalogue.ts';
import { MAX_PLAYERS, SEND_RATE, TICK_RATE } from './limits.ts';
import { schema } from './schema.ts';

export default defineGame({
  ...schema,
  name: 'shooter',
  title: 'Slagline',
  description: 'Five against five in a working foundry. The server moves everyone and traces every shot.',
  tickRate: TICK_RATE,
  sendRate: SEND_RATE,
  modes: ['server'],
  sharePings: true,
  players: { min: 1, max: MAX_PLAYERS, fill: MAX_PLAYERS },
  capacity: 15,
  content: contentOf,
});
