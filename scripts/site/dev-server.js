// Lets every link of the front page work under `npm start`.
import { exec } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { promisify } from 'node:util';

/** @type {Record<string, string>} */
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };

/**
 * Makes the manual and the downloads when they are first asked for, and again after a change.
 * @returns {import('vite').Plugin}
 */
export const serveSite = () => ({
  name: 'serve-site',
  configureServer({ config: { root }, middlewares, watcher }) {
    /** @type {Promise<Map<string, string | Uint8Array>> | undefined} */
    let manual;
    /** @type {Promise<unknown> | undefined} */
    let site;
    watcher.on('change', (file) => {
      if (file.endsWith('.md')) manual = undefined;
      site = undefined;
    });

    /** @param {string} path */
    async function contentOf(path) {
      if (/^maze-animator\.(zip|tgz)$/.test(path)) {
        await (site ??= promisify(exec)('npm run site', { cwd: root }));
        return readFile(join(root, 'site', path));
      }
      if (!/^docs\/(pagefind\/|.*\.html$)/.test(path)) return undefined;
      // The address is computed, so that Vite does not bundle Eleventy into its configuration.
      manual ??= import(new URL('manual.js', import.meta.url).href).then(({ manualFiles }) => manualFiles(root));
      return (await manual).get(path);
    }

    middlewares.use((request, response, next) => {
      const path = String(request.url).slice(1).split('?')[0].replace(/\/$/, '/index.html');
      contentOf(path).then((content) => {
        if (content === undefined) return next();
        response.writeHead(200, { 'content-type': TYPES[extname(path)] ?? 'application/octet-stream' }).end(content);
      }, next);
    });
  },
});
