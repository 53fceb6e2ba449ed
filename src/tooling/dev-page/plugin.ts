import type { Plugin } from 'vite';

const PAGE_ENTRY = '\0tickwork-dev-page';
export const PAGE_ENTRY_PATH = '@id/__x00__tickwork-dev-page';

const STAND_INS: Record<string, string> = {
  'tickwork/client': 'frame/client',
  'tickwork/worker': 'frame/worker',
  'tickwork:dev-page': 'page/main',
};

/** Serves the dev page's script, and gives games a `play` and a worker that it can steer. No build has this plugin. */
export function devPagePlugin(importer: string): Plugin {
  return {
    name: 'tickwork:dev-page',
    enforce: 'pre',
    resolveId: {
      filter: { id: /^\0?tickwork/ },
      async handler(id) {
        if (id === PAGE_ENTRY) return id;
        if (!STAND_INS[id]) return;
        // Found beside the project's own copy of the engine, so that both share its modules.
        const client = await this.resolve('tickwork/client', importer);
        return client?.id.replace(/\/client\/index(?=\.[jt]s(\?|$))/, `/tooling/dev-page/${STAND_INS[id]}`);
      },
    },
    // Vite serves a file from outside the project only once something has imported it.
    load: { filter: { id: /^\0tickwork-dev-page$/ }, handler: () => "import 'tickwork:dev-page';" },
  };
}
