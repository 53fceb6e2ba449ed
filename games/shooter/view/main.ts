import { play } from 'tickwork/client';
import game from '../sim/game.ts';

play(game, { net: 'server' });
