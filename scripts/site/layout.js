// The HTML around each page of the manual.
import { addressOf } from './markdown.js';

const GROUPS = ['Guides', 'Reference'];

/** The sidebar's groups are the README's tables of pages, so that the order is written in one place. */
export function contentsOf(readme) {
  const tables = readme.match(/(^\|.*\n)+/gm).filter((table) => table.includes('](docs/'));
  if (tables.length !== GROUPS.length)
    throw new Error(`README.md must list the manual in two tables, guides and reference, but has ${tables.length}.`);
  return tables.map((table, index) => ({
    name: GROUPS[index],
    pages: [...table.matchAll(/\[([^\]]+)\]\(([^)#]+\.md)\)/g)].map(([, title, source]) => ({ title, source })),
  }));
}

export function layout({ content, source, contents }) {
  const link = (page) =>
    `<a href="${addressOf(page.source, 'README.md')}" aria-current="${page.source === source && 'page'}">${page.title}</a>`;
  const group = ({ name, pages }) =>
    `<h2>${name}</h2><ul>${pages.map((page) => `<li>${link(page)}</li>`).join('')}</ul>`;
  // A search should offer a guide before the reference.
  const isGuide = contents[0].pages.some((page) => page.source === source);
  const title = /<h1.*?>(.*)<\/h1>/.exec(content)[1].replaceAll(/<.*?>/g, '');

  return `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <title>${title} · the maze-animator manual</title>
    <link rel="icon" href="data:," />
    <link rel="stylesheet" href="pagefind/pagefind-ui.css" />
    <link rel="stylesheet" href="theme/site.css" />
    <link rel="stylesheet" href="theme/manual.css" />
    <script src="pagefind/pagefind-ui.js" defer></script>
    <script src="theme/manual.js"></script>
  </head>
  <body>
    <a class="skip" href="#text">Skip to the text</a>
    <header class="masthead">
      <a href="../index.html">maze-animator</a>
      <nav aria-label="Site">
        <a href="../demo/index.html">Learn</a>
        <a href="../dist/builder.html">Make a lesson</a>
        <a href="../dist/results.html">Mark homework</a>
        <a href="index.html">Manual</a>
      </nav>
    </header>
    <div class="manual">
      <nav class="contents" aria-label="Manual">
        <details open>
          <summary>Contents</summary>
          ${link({ title: 'Overview', source: 'README.md' })}
          ${contents.map(group).join('')}
        </details>
      </nav>
      <div id="search"></div>
      <main id="text" data-pagefind-body data-pagefind-weight="${isGuide ? 3 : 1}">${content}</main>
    </div>
  </body>
</html>
`;
}
