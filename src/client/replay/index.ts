export { type LoadedGame, loadGame } from '../../net/replay/load-save.ts';
export { FileError } from '../../net/replay/read-file.ts';
export { Recorder, type RecorderSettings } from '../../net/replay/recorder.ts';
export { type Rerun, rerun } from '../../net/replay/rerun.ts';
export { saveGame } from '../../net/replay/save.ts';
export type { SavedWorld } from '../../sim/game.ts';
export type { MatchView } from '../match-view.ts';
export { downloadFile } from './download-file.ts';
export { type Replay, watchReplay } from './replay.ts';
