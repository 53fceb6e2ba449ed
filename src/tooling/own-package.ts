import { createRequire } from 'node:module';
import { dirname } from 'node:path';

interface Manifest {
  version: string;
  files: string[];
  engines: Record<string, string>;
  devDependencies: Record<string, string>;
  peerDependencies: Record<string, string>;
}

const require = createRequire(import.meta.url);

/** The folder of the Tickwork that is running: a checkout or an installed package. */
export const PACKAGE_ROOT = dirname(require.resolve('tickwork/package.json'));
export const manifest: Manifest = require('tickwork/package.json');
