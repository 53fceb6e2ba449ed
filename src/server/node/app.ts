import type { HttpBindings } from '@hono/node-server';
import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import { Hono, type MiddlewareHandler } from 'hono';
import { HTTPException } from 'hono/http-exception';
import type { Log } from '../../net/link.ts';
import type { Matchmaker } from '../matchmaker.ts';
import type { ServerConfig } from './config.ts';
import { contentPolicy } from './content-policy.ts';
import type { HostedGame, Middleware } from './host.ts';
import { hubRoutes } from './hub-routes.ts';
import type { Metrics } from './metrics.ts';
import { hostRefusal } from './origins.ts';
import { requireOwner, setOwnerCookie } from './owner.ts';
import { staticFiles } from './static-files.ts';

type NodeEnv = { Bindings: HttpBindings };

interface Services {
  config: ServerConfig;
  games: HostedGame[];
  isReady(): boolean;
  log: Log;
  matchmaker: Matchmaker;
  metrics: Metrics;
  middleware?: Middleware;
  ownerToken: string;
}

/** Every HTTP route. All addresses that it hands out are relative, so it works under any path prefix. */
export function createApp(services: Services): Hono<NodeEnv> {
  const { config, games, isReady, log, matchmaker, metrics, middleware, ownerToken } = services;
  const app = new Hono<NodeEnv>();
  app.use(defaultHeaders(contentPolicy('strict', config.allowedOrigins)));
  // Ahead of the check of the host's name, which a health probe cannot always choose.
  app.get('/healthz', (context) => (isReady() ? context.text('ok') : context.text('closing', 503)));
  app.use(async (context, next) => {
    const refusal = hostRefusal(context.env.incoming, config);
    return refusal ? context.text(refusal, 403) : next();
  });

  app.get('/metrics', requireOwner(ownerToken), async (context) =>
    context.body(await metrics.registry.metrics(), 200, { 'Content-Type': metrics.registry.contentType }),
  );
  app.post('/owner', requireOwner(ownerToken), (context) => {
    setOwnerCookie(context, ownerToken);
    return context.body(null, 204);
  });
  app.route('/', hubRoutes(games, matchmaker, ownerToken, config));

  for (const { game, publicDir } of games) {
    const path = `/${game.name}`;
    app.get(path, (context) => context.redirect(`${game.name}/${new URL(context.req.url).search}`));
    if (publicDir && !middleware) app.get(`${path}/*`, staticFiles(path, publicDir));
  }
  if (middleware) app.use(delegateTo(middleware, contentPolicy('vite', config.allowedOrigins)));

  app.notFound((context) =>
    context.text('Not found. The hub, at the top of this site, lists the games.', 404),
  );
  app.onError((err, context) => {
    if (err instanceof HTTPException) return err.getResponse();
    log.error({ err, path: context.req.path }, 'a request failed');
    return context.text('Something went wrong on the server. Its log says what.', 500);
  });
  return app;
}

/** Set on Node's own response, so that they hold for what a middleware sends too. */
function defaultHeaders(policy: string): MiddlewareHandler<NodeEnv> {
  return ({ env: { outgoing } }, next) => {
    outgoing.setHeader('Content-Security-Policy', policy);
    outgoing.setHeader('X-Content-Type-Options', 'nosniff');
    outgoing.setHeader('Referrer-Policy', 'same-origin');
    outgoing.setHeader('Cache-Control', 'no-cache');
    return next();
  };
}

function delegateTo(middleware: Middleware, policy: string): MiddlewareHandler<NodeEnv> {
  return async ({ env: { incoming, outgoing } }, next) => {
    outgoing.setHeader('Content-Security-Policy', policy);
    const answered = await new Promise<boolean>((resolve, reject) => {
      outgoing.once('close', () => resolve(true));
      middleware(incoming, outgoing, (error) => (error ? reject(error) : resolve(false)));
    });
    return answered ? RESPONSE_ALREADY_SENT : next();
  };
}
