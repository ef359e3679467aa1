// The dev server and every bundle. scripts/build.js adds dist/lib, which is the compiler's work.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import minifyLiterals from '@lit-labs/rollup-plugin-minify-html-literals';
import { createBuilder, defineConfig, type EnvironmentOptions, normalizePath, type Plugin, type Rolldown } from 'vite';
import { exporting, exportingData, licencesOf, packPython, sharing } from './scripts/beside.js';
import { likeBesideLike } from './scripts/module-order.js';

const root = import.meta.dirname;
const SOURCE = `${normalizePath(root)}/src/`;
const read = (file: string) => readFileSync(resolve(root, file), 'utf8');

function bundle(entry: string, format: 'iife' | 'es' | 'cjs', output: Rolldown.OutputOptions): EnvironmentOptions {
  return {
    consumer: 'client',
    // A classic script has no such thing.
    define: format === 'es' ? {} : { 'import.meta.url': '""' },
    // Lit's development build warns in the console, even under the dev server.
    resolve: { conditions: ['browser', 'module', 'production'] },
    build: {
      target: 'es2022',
      emptyOutDir: false,
      lib: { entry: `src/entries/${entry}.ts`, formats: [format], name: 'MazeAnimator' },
      // For a library, Vite would keep the white space.
      rolldownOptions: {
        output: { comments: false, minify: true, ...output },
        optimization: { inlineConst: { mode: 'all', pass: 2 } },
        // The classic script holds what it shares with its pieces.
        ...(entry === 'classic' && { preserveEntrySignatures: 'allow-extension' }),
      },
    },
  };
}

/** A folder's index is named for the folder: quiz-<hash>.js. */
function chunkName({ name, facadeModuleId }: Rolldown.PreRenderedChunk): string {
  return `lazy/${name === 'index' && facadeModuleId ? basename(dirname(facadeModuleId)) : name}-[hash:7].js`;
}

/**
 * Each file in these folders of src/entries becomes one beside the script, for `loadBeside`. That of `name.worker.ts`
 * exports its own source, and a script with a `name.html` is put inside that page.
 */
const BESIDE_FOLDERS = ['program', 'export'];
const BESIDE = BESIDE_FOLDERS.flatMap((folder) =>
  readdirSync(`${SOURCE}entries/${folder}`)
    .filter((file) => file.endsWith('.ts'))
    .map((file) => `${folder}/${basename(file, '.ts')}`),
);
const PYTHON = { entry: 'program/python.worker', folder: 'program/python' };

const isWorker = (entry: string) => entry.endsWith('.worker');
const isPage = (entry: string) => existsSync(`${SOURCE}entries/${entry}.html`);
const environmentOf = (entry: string) => entry.replaceAll(/\W/g, '_');
const withoutExtension = (fileName: string) => fileName.replace(/\.\w+$/, '');

function besideBundle(entry: string): [string, EnvironmentOptions] {
  const format = isWorker(entry) ? 'es' : isPage(entry) ? 'iife' : 'cjs';
  return [environmentOf(entry), bundle(entry, format, { entryFileNames: `${entry}.js`, codeSplitting: false })];
}

const LANGUAGES = readdirSync(`${SOURCE}entries/lang`).map((file) => `lang/${basename(file, '.ts')}`);

/** Where the second half of a feature lies beside the classic script. */
const PIECES: Record<string, string> = {
  program: 'program/panel',
  tracing: 'exercise/trace',
  walking: 'exercise/walk',
};

const BUNDLES: Record<string, EnvironmentOptions> = {
  // A piece fits only the script that it was built with, so its name has a hash.
  classic: bundle('classic', 'cjs', {
    entryFileNames: 'maze-animator.js',
    chunkFileNames: ({ facadeModuleId }) => `${PIECES[basename(dirname(facadeModuleId ?? ''))]}-[hash:7].js`,
    dynamicImportInCjs: false,
    strict: true,
    minifyInternalExports: true,
  }),
  embed: bundle('embed', 'iife', { entryFileNames: 'embed.js' }),
  results: bundle('../apps/results/index', 'iife', { entryFileNames: 'results.js' }),
  lazy: bundle('lazy', 'es', {
    entryFileNames: 'lazy/maze-animator.js',
    chunkFileNames: chunkName,
    // All that the bare tag needs is one file. It is not the entry, which a page may load as maze-animator.js?v=2:
    // a feature that imported it without the query would get a second copy.
    codeSplitting: { groups: [{ name: 'kernel', tags: ['$initial'] }] },
  }),
  ...Object.fromEntries(BESIDE.map(besideBundle)),
  ...Object.fromEntries(
    LANGUAGES.map((entry) => [environmentOf(entry), bundle(entry, 'iife', { entryFileNames: `${entry}.js` })]),
  ),
};

/** The licences of what is bundled. */
function notices(): string {
  const alea = read('node_modules/seedrandom/lib/alea.js')
    .match(/^(\s*\/\/.*\n)+/)![0]
    .replaceAll(/^\/\/ ?/gm, '');
  const texts = {
    lit: read('node_modules/lit/LICENSE'),
    seedrandom: alea,
    fflate: read('node_modules/fflate/LICENSE'),
    'd3-dsv': read('node_modules/d3-dsv/LICENSE'),
  };
  const { name, version } = JSON.parse(read('package.json'));
  const bundled = Object.entries(texts).map(([library, text]) => `${library}:\n${text.trim()}`);
  return `${name} ${version}, which bundles:\n\n${bundled.join('\n\n')}\n`;
}

/** A page opened from disk may not say what its encoding is. */
const toAscii = (code: string) =>
  code.replaceAll(/[^\0-\x7f]/g, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`);

/** The kernel exports hundreds of names to the features. Without a second name for each, the bare tag fetches less. */
function exportUnderOwnNames(chunks: Rolldown.OutputChunk[]): void {
  const kernel = chunks.find(({ name }) => name === 'kernel')!;
  const pairsIn = (list: string) => list.split(',').map((pair) => pair.split(' as '));
  const own = new Map<string, string>();
  kernel.code = kernel.code.replace(/export\{([^}]+)\};?\s*$/, (_, list: string) => {
    for (const [local, exported = local] of pairsIn(list)) own.set(exported, local);
    return `export{${[...new Set(own.values())]}};`;
  });
  const renamed = (list: string) =>
    pairsIn(list).map(([exported, local = exported]) => `${own.get(exported)} as ${local}`);
  for (const chunk of chunks)
    chunk.code = chunk.code.replaceAll(
      /\{([^{}]+)\}(from"\.\/kernel-)/g,
      (_, list, from) => `{${renamed(list)}}${from}`,
    );
}

/** Gives each bundle its last form, after the minifier, which would drop the notices and undo the escapes. */
const finish: Plugin = {
  name: 'finish',
  generateBundle(_, files) {
    const entry = Object.values(files).find((file) => file.type === 'chunk' && file.isEntry) as Rolldown.OutputChunk;
    const emit = (fileName: string, source: string) => this.emitFile({ type: 'asset', fileName, source });
    if (this.environment.name === 'lazy') {
      // The folder is copied whole, so the notices need not be fetched with every page.
      emit('lazy/LICENSES.txt', notices());
      exportUnderOwnNames(Object.values(files).filter((file) => file.type === 'chunk'));
      entry.code = `/*! For the licences of what this bundles, see LICENSES.txt. */\n${entry.code}`;
      return;
    }
    if (this.environment.name === 'classic') {
      for (const piece of Object.values(files)) {
        if (piece.type !== 'chunk' || piece === entry) continue;
        if (!piece.isDynamicEntry) this.error(`Pieces can share only what the script has, not ${piece.moduleIds}.`);
        piece.code = toAscii(sharing.piece(piece.code));
      }
      entry.code = sharing.script(entry.code);
    }
    const name = withoutExtension(entry.fileName);
    if (isWorker(name)) {
      const python = name === PYTHON.entry ? packPython(PYTHON.folder) : undefined;
      python?.contents.forEach((source, fileName) => emit(fileName, source));
      entry.code = exportingData({ source: entry.code, files: python?.files ?? {} });
    } else if (BESIDE.includes(name) && !isPage(name)) entry.code = exporting(entry.code);

    const licences = [...BESIDE, ...LANGUAGES].includes(name) ? licencesOf(entry.moduleIds).join('\n\n') : notices();
    entry.code = `${licences && `/*! ${licences}*/\n`}${toAscii(entry.code)}`;
    if (!isPage(name)) return;
    const script = `<script>${entry.code.replaceAll(/<(\/script|!--)/gi, '\\x3c$1')}</script>`;
    delete files[entry.fileName];
    emit(
      `${name}.html`,
      read(`src/entries/${name}.html`).replace('<!-- script -->', () => script),
    );
  },
};

// Its types are those of Rollup, whose plugins Vite runs.
const templates = minifyLiterals({
  filter: (id) => id.startsWith(SOURCE),
  failOnError: true,
  options: {
    // The space between two inline pieces is seen and spoken, and the minifier cannot know what fills a hole.
    minifyOptions: { conservativeCollapse: true, removeEmptyAttributes: false },
    // Its CSS parser fails on most holes, so a sheet that has one stays as it is written: keep those short.
    shouldMinifyCSS: ({ tag, parts }) => tag === 'css' && parts.length === 1,
  },
}) as unknown as Plugin;

/** Alea is published only as UMD. As a module it needs none of the bundler's code for CommonJS. */
const aleaAsModule: Plugin = {
  name: 'alea-as-module',
  transform: {
    filter: { id: /seedrandom\/lib\/alea\.js$/ },
    handler: (code) => `const module = { exports: {} }, define = false;\n${code}\nexport default module.exports;`,
  },
};

/** The environment that builds a file of dist/. */
function makerOf(fileName: string): string {
  if (fileName.startsWith('lazy/')) return 'lazy';
  const name = environmentOf(dirname(fileName) === PYTHON.folder ? PYTHON.entry : withoutExtension(fileName));
  return Object.hasOwn(BUNDLES, name) ? name : 'classic';
}

/** The demo's pages load the bundles as they do from disk. Here each is built in memory, when it is first asked for. */
const serveBundles: Plugin = {
  name: 'serve-bundles',
  configureServer(server) {
    const built = new Map<string, Promise<Rolldown.RolldownOutput['output']>>();
    async function build(name: string) {
      const builder = await createBuilder({ root, logLevel: 'warn', build: { write: false } });
      return [(await builder.build(builder.environments[name])) as Rolldown.RolldownOutput].flat()[0].output;
    }
    async function contentOf(fileName: string) {
      const name = makerOf(fileName);
      if (!built.has(name)) built.set(name, build(name));
      const file = (await built.get(name)!).find((each) => each.fileName === fileName);
      return file?.type === 'chunk' ? file.code : file?.source;
    }

    server.watcher.on('all', (_, file) => {
      if (!normalizePath(file).startsWith(SOURCE)) return;
      built.clear();
      server.ws.send({ type: 'full-reload' });
    });
    server.middlewares.use('/dist', (request, response, next) => {
      const fileName = request.url!.slice(1).split('?')[0];
      contentOf(fileName).then((content) => {
        if (content === undefined) return next();
        const type = fileName.endsWith('.js') ? 'javascript' : fileName.endsWith('.html') ? 'html' : 'plain';
        response.writeHead(200, { 'content-type': `text/${type}; charset=utf-8`, 'cache-control': 'no-store' });
        response.end(content);
      }, next);
    });
  },
};

export default defineConfig({
  root,
  appType: 'mpa',
  // The bundler compiles TypeScript itself. Seeing all modules at once, it can put numbers in place of enums.
  oxc: false,
  plugins: [templates, aleaAsModule, likeBesideLike, finish, serveBundles],
  optimizeDeps: { noDiscovery: true },
  environments: BUNDLES,
  builder: {
    async buildApp(builder) {
      for (const name of Object.keys(BUNDLES)) await builder.build(builder.environments[name]);
    },
  },
});
