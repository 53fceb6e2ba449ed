export { type BotMatchResult, type BotMatchSettings, playBotMatch } from './bot-match.ts';
export { connect, type HeadlessOptions } from './connect.ts';
export { connectLight, type LightClient } from './light-client.ts';
export { MirrorWatch } from './mirror-watch.ts';
export { inflictMishap } from './mishaps.ts';
export { type ClientOptions, type NetworkSettings, SimulatedNetwork } from './network.ts';
export { type SyncFault, type SyncTestResult, type SyncTestSettings, syncTest } from './sync-test.ts';
export type { Tab } from './tab.ts';
export type { Conditions, Wire } from './wire.ts';
