import { downloadFile, watchReplay } from 'tickwork/replay';
import game from '../../../games/starter/sim/game.ts';
import { RecordedMatch } from '../../recorded-match.ts';

const [button, input, output] = document.body.children;

button.addEventListener('click', () =>
  downloadFile(new RecordedMatch(game).play(300).bytes(), 'match.tickwork'),
);

input.addEventListener('change', async () => {
  const replay = watchReplay(game, new Uint8Array(await input.files[0].arrayBuffer()));
  replay.onFrame((view) => {
    output.textContent = `${replay.roster[0]?.name} on tick ${view.tick}`;
  });
  replay.speed = 16;
  replay.play();
});
