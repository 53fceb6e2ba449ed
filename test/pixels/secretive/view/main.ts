import { show } from '../../probe/view/show.ts';
import game from '../sim/game.ts';

await show(game);
