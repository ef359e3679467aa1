import { readdirSync } from 'node:fs';
import commonjs from '@rollup/plugin-commonjs';
import { esbuildPlugin } from '@web/dev-server-esbuild';
import { fromRollup } from '@web/dev-server-rollup';
import { chromeLauncher } from '@web/test-runner';
import {
  emulateMediaPlugin,
  sendKeysPlugin,
  sendMousePlugin,
  setViewportPlugin,
} from '@web/test-runner-commands/plugins';
import { CHROME_ARGS, chromePath } from './scripts/browser.js';

const ALL = 'test/element/all.js';

/** Loading the source takes longer than most files' tests, so they share one page. `--files` runs one alone. */
const onOnePage = {
  name: 'on-one-page',
  serve({ path }) {
    if (path !== `/${ALL}`) return;
    const files = readdirSync('test/element').filter((file) => file.endsWith('.test.js'));
    return files.map((file) => `import './${file}';`).join('\n');
  },
};

export default {
  files: ALL,
  nodeResolve: { exportConditions: ['production'] },
  // Real clicks and animation frames need the tab in front.
  concurrency: 1,
  testsFinishTimeout: 900_000,
  testFramework: { config: { timeout: 60_000 } },
  browsers: [
    chromeLauncher({
      launchOptions: {
        executablePath: await chromePath(),
        args: CHROME_ARGS,
        defaultViewport: { width: 1100, height: 900 },
      },
    }),
  ],
  plugins: [
    onOnePage,
    fromRollup(commonjs)({ include: ['**/node_modules/seedrandom/**'], strictRequires: false }),
    esbuildPlugin({ ts: true, target: 'es2022' }),
    emulateMediaPlugin(),
    sendKeysPlugin(),
    sendMousePlugin(),
    setViewportPlugin(),
  ],
};
