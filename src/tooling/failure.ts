import { stripVTControlCharacters } from 'node:util';
import { manifest } from './own-package.ts';

/** What went wrong, for a person to read: no stack trace, and a fix where one is known. */
export function explain(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  // The bundler's own message wraps its causes in their stack traces.
  if ('errors' in error && Array.isArray(error.errors) && error.errors.length > 0) {
    return error.errors.map(explain).join('\n');
  }
  const missing = /^Cannot find package '(.+?)'/.exec(error.message)?.[1];
  if (missing && Object.hasOwn(manifest.peerDependencies, missing)) {
    const wanted = `${missing}@${manifest.peerDependencies[missing]}`;
    return (
      `This command needs ${missing}, which is not installed beside Tickwork. In your project, run ` +
      `\`npm install --save-dev "${wanted}"\`, then start the command with \`npx tickwork\`.`
    );
  }
  return stripVTControlCharacters(error.message).trim();
}
