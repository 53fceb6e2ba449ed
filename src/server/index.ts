export { defineHooks, type ServerHooks } from './hooks.ts';
export { findBuiltGames, loadBuiltGames } from './node/built-games.ts';
export type { ServerConfig } from './node/config.ts';
export { createHost, type Host, type HostedGame, type Middleware, type ServerOptions } from './node/host.ts';
export { type RunningServer, startServer } from './node/start-server.ts';
