// What the manual's Markdown needs on a site: links between pages, anchors, coloured code and live examples.
import { posix } from 'node:path';
import { slug } from 'github-slugger';
import Prism from 'prismjs';
import loadLanguages from 'prismjs/components/index.js';

loadLanguages(['bash', 'cpp', 'java', 'json', 'jsx', 'python', 'yaml']);

const MOVED = { 'README.md': 'docs/index.html', 'CHANGELOG.md': 'docs/changelog.html' };

/** The address, from docs/, of what a link in the file `source` names. */
export function addressOf(link, source) {
  if (/^(#|[a-z]+:)/.test(link)) return link;
  const [, path, rest] = /^([^#?]*)(.*)$/.exec(link);
  const file = posix.join(posix.dirname(source), path);
  return posix.relative('docs', MOVED[file] ?? file.replace(/\.md$/, '.html')) + rest;
}

/** A page that runs an example. Each has its own, so that its scripts and styles reach no other example. */
function examplePage(code) {
  // An example names our files as they would lie on the reader's site.
  const body = code.replaceAll(/src="[^"#]*?(embed\.html|maze-animator\.js|lang\/\w+\.js)/g, 'src="../../dist/$1');
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Example · maze-animator</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="../theme/site.css">
<style>body { max-width: none; padding: 0; display: flow-root }</style>
<script src="../theme/example.js" defer></script>
${body.includes('dist/maze-animator.js') ? '' : '<script src="../../dist/maze-animator.js"></script>'}
<body>
${body}`;
}

/** A plugin for markdown-it. It adds the page of each example to `files`. */
export function manualMarkdown(markdown, files) {
  const { rules } = markdown.renderer;
  const { fence } = rules;
  markdown.set({
    highlight: (code, name) => (Prism.languages[name] ? Prism.highlight(code, Prism.languages[name], name) : ''),
  });

  markdown.core.ruler.push('manual', ({ tokens, env: { source } }) => {
    const counts = new Map();
    let examples = 0;
    tokens.forEach((token, index) => {
      for (const child of token.children ?? [])
        for (const attribute of child.attrs ?? [])
          if (['href', 'src'].includes(attribute[0])) attribute[1] = addressOf(attribute[1], source);

      if (token.type === 'heading_open') {
        // The anchors are GitHub's, so that one link works in both places.
        const anchor = slug(tokens[index + 1].children.map(({ content }) => content).join(''));
        const count = counts.get(anchor) ?? 0;
        counts.set(anchor, count + 1);
        token.attrSet('id', count > 0 ? `${anchor}-${count}` : anchor);
      }
      if (token.info === 'html' && /<maze-animator|embed\.html/.test(token.content)) {
        const number = ++examples;
        token.meta = { number, page: `examples/${posix.basename(source, '.md').toLowerCase()}-${number}.html` };
        files.set(`docs/${token.meta.page}`, examplePage(token.content));
      }
    });
  });

  // A wide block or table scrolls, so the keyboard must be able to reach it.
  rules.table_open = () => '<div class="table" tabindex="0"><table>';
  rules.table_close = () => '</table></div>';
  rules.fence = (tokens, index, ...rest) => {
    const code = fence(tokens, index, ...rest).replace('<pre', '<pre tabindex="0"');
    const example = tokens[index].meta;
    if (!example) return code;
    return `<div class="example">${code}
      <iframe src="${example.page}" title="Example ${example.number}, running" loading="lazy" allow="fullscreen"></iframe>
      <a href="${example.page}" data-pagefind-ignore>Open example ${example.number} on its own page</a>
    </div>`;
  };
}
