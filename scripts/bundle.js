// Bundles a built module into one small classic script.
import ts from 'typescript';
import { build } from 'vite';

const TIGHTEN = {
  css: (text) =>
    text
      .replaceAll(/\/\*[^]*?\*\//g, '')
      .replaceAll(/\s+/g, ' ')
      .replaceAll(/ ?([{};,]) ?|(:) /g, '$1$2')
      .replaceAll(';}', '}'),
  html: (text) => text.replaceAll(/\s+/g, ' ').replaceAll(/ (\/?>)/g, '$1'),
};

/** A minifier leaves template literals alone, so their indentation and comments go here. */
function tightenTemplates(code) {
  const pieces = [];
  (function visit(node) {
    const tighten = ts.isTaggedTemplateExpression(node) && TIGHTEN[node.tag.getText()];
    const { head = node.template, templateSpans = [] } = tighten ? node.template : {};
    if (tighten)
      for (const piece of [head, ...templateSpans.map(({ literal }) => literal)])
        pieces.push([piece.getStart(), piece.end, tighten]);
    ts.forEachChild(node, visit);
  })(ts.createSourceFile('module.js', code, ts.ScriptTarget.Latest, true));
  return pieces
    .sort(([a], [b]) => b - a)
    .reduce(
      (text, [start, end, tighten]) =>
        text.slice(0, start + 1) + tighten(text.slice(start + 1, end - 1)) + text.slice(end - 1),
      code,
    );
}

export async function bundle(entry) {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'warn',
    plugins: [
      {
        name: 'tight-templates',
        transform: (code, id) => (id.includes('lib/element/') ? tightenTemplates(code) : undefined),
      },
    ],
    build: {
      write: false,
      target: 'es2022',
      lib: { entry, formats: ['iife'], name: 'MazeAnimator' },
      rolldownOptions: { output: { comments: false, minify: { codegen: { removeWhitespace: true } } } },
    },
  });
  // Pure ASCII, since a page opened from disk may not say what its encoding is.
  return output[0].code.replaceAll(/[^\0-\x7f]/g, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
