// Makes dist/: ES modules with types in lib/, the classic script, and the page for iframes.
import { execFileSync } from 'node:child_process';
import { appendFileSync, copyFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { build } from 'vite';

const require = createRequire(import.meta.url);
const read = (file) => readFileSync(file, 'utf8');

/** The licences of what the classic script bundles. */
function notices() {
  const alea = read(require.resolve('seedrandom/lib/alea.js'))
    .match(/^(\s*\/\/.*\n)+/)[0]
    .replaceAll(/^\/\/ ?/gm, '');
  const texts = {
    lit: read('node_modules/lit/LICENSE'),
    seedrandom: alea,
  };
  const { name, version } = JSON.parse(read('package.json'));
  const bundled = Object.entries(texts).map(([library, text]) => `${library}:\n${text.trim()}`);
  return `/*! ${name} ${version}, which bundles:\n\n${bundled.join('\n\n')}\n*/\n`;
}

/** A minifier leaves template literals alone, so their indentation and CSS comments go here. */
const tightTemplates = {
  name: 'tight-templates',
  enforce: 'pre',
  transform(code, id) {
    if (!/src\/element\/(styles|panels|export)\//.test(id)) return undefined;
    return code.replaceAll(/\/\* [^]*?\*\//g, '').replaceAll(/\n\s+/g, '\n');
  },
};

rmSync('dist', { recursive: true, force: true });
execFileSync(process.execPath, [require.resolve('typescript/bin/tsc')], { stdio: 'inherit' });

copyFileSync('src/frameworks.d.ts', 'dist/lib/frameworks.d.ts');
appendFileSync('dist/lib/index.d.ts', "import type {} from './frameworks.js';\n");

async function bundle(entry) {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'warn',
    plugins: [tightTemplates],
    build: {
      write: false,
      target: 'es2022',
      lib: { entry, formats: ['iife'], name: 'MazeAnimator' },
      rolldownOptions: { output: { comments: false, minify: { codegen: { removeWhitespace: true } } } },
    },
  });
  return output[0].code;
}

// Pure ASCII, since a page opened from disk may not say what its encoding is.
const toAscii = (text) =>
  text.replaceAll(/[^\0-\x7f]/g, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`);
const script = toAscii(notices() + (await bundle('src/classic.ts')));
writeFileSync('dist/maze-animator.js', script);

const inline = (code) => `<script>${code.replaceAll(/<(\/script|!--)/gi, '\\x3c$1')}</script>`;
const scripts = inline(script) + inline(await bundle('src/embed.ts'));
writeFileSync(
  'dist/embed.html',
  read('src/embed.html').replace('<!-- scripts -->', () => scripts),
);
