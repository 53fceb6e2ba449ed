import { type Import, parseFile, type SourceFile } from './source-file.ts';

const COMMENT_OR_SCRIPT = /<!--.*?-->|(<script\b[^>]*>)(.*?)<\/script\s*>/gis;
const IS_MODULE = /\stype\s*=\s*["']?module\b/i;
const ADDRESS = /\ssrc\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]+))/i;

/** A page's module scripts, each as a file whose lines and columns are the page's. */
export function scriptsOf(path: string, html: string): SourceFile[] {
  return [...html.matchAll(COMMENT_OR_SCRIPT)].flatMap(({ 1: tag, 2: code, index }) => {
    if (!tag || !IS_MODULE.test(tag)) return [];
    const script = parseFile(path, html.slice(0, index + tag.length).replace(/[^\n]/g, ' ') + code);
    const address = ADDRESS.exec(tag)?.slice(1).join('');
    if (!address) return script;
    // In a page, `view/main.ts` is a path and not a package.
    const source: Import = { node: script.nodes[0], specifier: address.replace(/^(?![./])/, './') };
    return { ...script, imports: [source] };
  });
}
