import game from '../sim/game.ts';
import { show } from './show.ts';

await show(game);
