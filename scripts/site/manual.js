// The manual as web pages. Eleventy makes them from the Markdown, and Pagefind makes their search.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Eleventy from '@11ty/eleventy';
import * as pagefind from 'pagefind';
import { contentsOf, layout } from './layout.js';
import { addressOf, manualMarkdown } from './markdown.js';

/** The files that are made for docs/, by their paths in the site. The pictures and the theme need no making. */
export async function manualFiles(root) {
  const read = (file) => readFileSync(join(root, file), 'utf8');
  const guides = readdirSync(join(root, 'docs')).filter((name) => name.endsWith('.md'));
  const files = new Map();

  const eleventy = new Eleventy('scripts/site', undefined, {
    quietMode: true,
    configPath: false,
    config(config) {
      config.amendLibrary('md', (markdown) => markdown.use(manualMarkdown, files));
      config.addGlobalData('contents', contentsOf(read('README.md')));
      config.addTemplate('_includes/page.11ty.js', { render: layout });
      // The pages are added by name, since two of them lie outside docs/.
      for (const source of ['README.md', 'CHANGELOG.md', ...guides.map((name) => `docs/${name}`)])
        config.addTemplate(source, read(source), {
          source,
          layout: 'page.11ty.js',
          permalink: addressOf(source, 'README.md'),
          // Braces in an example are not a template's.
          templateEngineOverride: 'md',
        });
    },
  });
  const pages = await eleventy.toJSON();

  const { index } = checked(await pagefind.createIndex());
  for (const { url, content } of pages) {
    const name = url.slice(1) || 'index.html';
    files.set(`docs/${name}`, content);
    checked(await index.addHTMLFile({ url: name, content }));
  }
  for (const { path, content } of checked(await index.getFiles()).files) files.set(`docs/pagefind/${path}`, content);
  await pagefind.close();
  return files;
}

/** Pagefind returns its errors, and does not throw them. */
function checked(response) {
  if (response.errors.length > 0) throw new Error(`The manual could not be indexed: ${response.errors.join(' ')}`);
  return response;
}
