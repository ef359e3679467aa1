// Where the package's own files are.
import { fileURLToPath } from 'node:url';

// The bundle is in dist/cli/. Tests also import this module from src/apps/cli/.
const ROOT = new URL(import.meta.url.endsWith('.ts') ? '../../../' : '../../', import.meta.url);

/** The folder dist/. */
export const DIST = fileURLToPath(new URL('dist', ROOT));
export const PACKAGE_JSON = fileURLToPath(new URL('package.json', ROOT));
