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

export default {
  files: 'test/element/*.test.js',
  nodeResolve: { exportConditions: ['production'] },
  // Real clicks and animation frames need the tab in front.
  concurrency: 1,
  testsFinishTimeout: 300_000,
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
    fromRollup(commonjs)({ include: ['**/node_modules/seedrandom/**'], strictRequires: false }),
    esbuildPlugin({ ts: true, target: 'es2022' }),
    emulateMediaPlugin(),
    sendKeysPlugin(),
    sendMousePlugin(),
    setViewportPlugin(),
  ],
};
