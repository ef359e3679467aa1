// The dev server and every bundle. scripts/build.js adds dist/lib, which is the compiler's work.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import minifyLiterals from '@lit-labs/rollup-plugin-minify-html-literals';
import { createBuilder, defineConfig, type EnvironmentOptions, normalizePath, type Plugin, type Rolldown } from 'vite';
import { CONTENTS, exportingCode, exportingData, packPython, PYTHON_FOLDER } from './scripts/dist-files.js';
import { serveSite } from './scripts/site/dev-server.js';

const root = import.meta.dirname;
const SOURCE = `${normalizePath(root)}/src/`;
const read = (file: string) => readFileSync(resolve(root, file), 'utf8');

/** The kinds of bundle, and the format that the bundler writes for each. */
const FORMATS = {
  /** A classic script. */
  script: 'iife',
  /** The .html file of the same name as the entry, with the script inside it. */
  page: 'iife',
  /** A script that the element fetches on first use, and that gives it the entry's exports. */
  exports: 'cjs',
  /** Like `exports`, but the script gives its own source, from which the sandbox starts a worker. */
  worker: 'es',
  /** A folder of ES modules, split wherever the source has `import()`. */
  modules: 'es',
  /** A program for Node, with all the packages that it uses inside it. */
  command: 'es',
} as const;

type Bundle = [kind: keyof typeof FORMATS, entry: string, file: string];

const languages = readdirSync(`${SOURCE}entries/lang`).map((file) => basename(file, '.ts'));

/** What is built: the kind, the entry in src/, and the file in dist/. */
const BUNDLES: Record<string, Bundle> = {
  classic: ['script', 'entries/classic.ts', 'maze-animator.js'],
  lazy: ['modules', 'entries/lazy.ts', 'lazy/maze-animator.js'],
  embed: ['page', 'apps/embed/index.ts', 'embed.html'],
  results: ['page', 'apps/results/index.ts', 'results.html'],
  builder: ['page', 'apps/builder/index.ts', 'builder.html'],
  player: ['script', 'apps/player/index.ts', 'cli/player.js'],
  export_sco: ['page', 'apps/scorm/index.ts', 'export/sco.html'],
  export_gif: ['exports', 'features/export/slides/gif-writer.ts', 'export/gif.js'],
  export_scorm: ['exports', 'features/export/scorm/package.ts', 'export/scorm.js'],
  program_editor: ['exports', 'features/program/editor/code-editor.ts', 'program/editor.js'],
  program_zip: ['exports', 'features/program/files/zip.ts', 'program/zip.js'],
  program_java_recorder: ['exports', 'entries/program/java-recorder.ts', 'program/java-recorder.js'],
  program_runner: ['page', 'sandbox/runner.ts', 'program/runner.html'],
  program_javascript_worker: ['worker', 'entries/program/javascript.worker.ts', 'program/javascript.worker.js'],
  program_python_worker: ['worker', 'entries/program/python.worker.ts', 'program/python.worker.js'],
  cli: ['command', 'apps/cli/index.ts', 'cli/maze-animator.js'],
  cli_interpreter: ['command', 'entries/program/interpreter.ts', 'cli/interpreter.mjs'],
  ...Object.fromEntries(
    languages.map((lang) => [`lang_${lang}`, ['script', `entries/lang/${lang}.ts`, `lang/${lang}.js`]]),
  ),
};

/** The command runs this file, and a teacher may link to it. */
const JAVA_RECORDER = 'program/MazeRecord.java';

const LAZY_CHUNKS: Rolldown.OutputOptions = {
  // A folder's index is named after the folder: quiz-<hash>.js.
  chunkFileNames: ({ name, facadeModuleId }) =>
    `lazy/${name === 'index' && facadeModuleId ? basename(dirname(facadeModuleId)) : name}-[hash:7].js`,
  // All that the bare tag needs is one file. That file is not the entry, which a page may load as
  // maze-animator.js?v=2: a feature that imported the entry without the query would get a second copy.
  codeSplitting: { groups: [{ name: 'element', tags: ['$initial'] }] },
};

/** Vite lists the bundled packages and their licences in this file, which `finish` turns into a notice. */
const LICENCE_LIST = 'licenses.json';

const environmentOf = ([kind, entry, file]: Bundle): EnvironmentOptions => ({
  consumer: kind === 'command' ? 'server' : 'client',
  // A classic script has no `import.meta`.
  define: FORMATS[kind] === 'es' ? {} : { 'import.meta.url': '""' },
  // Lit's development build warns in the console, even under the dev server.
  resolve: kind === 'command' ? { noExternal: true } : { conditions: ['browser', 'module', 'production'] },
  build: {
    target: 'es2022',
    emptyOutDir: false,
    license: { fileName: LICENCE_LIST },
    lib: { entry: `src/${entry}`, formats: [FORMATS[kind]], name: 'MazeAnimator' },
    rolldownOptions: {
      output: {
        entryFileNames: file.replace(/html$/, 'js'),
        // For a library, Vite would keep the white space.
        minify: true,
        comments: false,
        strict: true,
        ...(kind === 'modules' ? LAZY_CHUNKS : { codeSplitting: false }),
      },
      optimization: { inlineConst: { mode: 'all', pass: 2 } },
    },
  },
});

function licenceNotice(packages: { name: string; identifier: string; text?: string }[]): string {
  // seedrandom has no licence file. The licence of its Alea, which is all that we use, heads that source file.
  const alea = /^(\s*\/\/.*\n)+/.exec(read('node_modules/seedrandom/lib/alea.js'))![0].replaceAll(/^\/\/ ?/gm, '');
  const licences = packages.map(
    ({ name, identifier, text }) => `${name}:\n${name === 'seedrandom' ? alea.trim() : (text ?? identifier)}\n`,
  );
  const { name, version } = JSON.parse(read('package.json'));
  return [`${name} ${version}, which bundles:\n`, ...licences].join('\n');
}

/** A page opened from disk may not say what its encoding is. */
const toAscii = (code: string) =>
  code.replaceAll(/[^\0-\x7f]/g, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`);

/** Gives each bundle its final form. This runs after the minifier, which would drop the notice and undo the escapes. */
const finish: Plugin = {
  name: 'finish',
  generateBundle: {
    order: 'post',
    handler(_, files) {
      const [kind, entry, file] = BUNDLES[this.environment.name];
      const chunk = Object.values(files).find((each) => each.type === 'chunk' && each.isEntry) as Rolldown.OutputChunk;
      const emit = (fileName: string, source: string) => this.emitFile({ type: 'asset', fileName, source });
      const packages = JSON.parse((files[LICENCE_LIST] as Rolldown.OutputAsset).source as string);
      delete files[LICENCE_LIST];

      if (kind === 'modules') {
        // The folder is copied whole, so one file holds the notice for all of its chunks.
        emit('lazy/LICENSES.txt', licenceNotice(packages));
        chunk.code = `/*! For the licences of what this bundles, see LICENSES.txt. */\n${chunk.code}`;
        return;
      }
      if (this.environment.name === 'program_java_recorder')
        emit(JAVA_RECORDER, read('src/sandbox/java/MazeRecord.java'));
      let { code } = chunk;
      if (kind === 'exports') code = exportingCode(code);
      if (kind === 'worker') {
        const python = this.environment.name === 'program_python_worker' ? packPython() : undefined;
        python?.contents.forEach((source, fileName) => emit(fileName, source));
        code = exportingData({ source: code, files: python?.files ?? {} });
      }
      code = `${packages.length > 0 ? `/*! ${licenceNotice(packages)}*/\n` : ''}${toAscii(code)}`;
      if (kind === 'page') {
        const script = `<script>${code.replaceAll(/<(\/script|!--)/gi, '\\x3c$1')}</script>`;
        const page = read(`src/${entry.replace(/ts$/, 'html')}`).replace('<!-- script -->', () => script);
        delete files[chunk.fileName];
        emit(file, page);
      } else chunk.code = kind === 'command' ? `#!/usr/bin/env node\n${code}` : code;
    },
  },
};

// The cast is needed because the plugin has the types of Rollup, whose plugins Vite runs.
const minifyTemplates = minifyLiterals({
  filter: (id) => id.startsWith(SOURCE),
  failOnError: true,
  options: {
    // The space between two inline elements is seen and spoken, and the minifier cannot know what an expression gives.
    minifyOptions: { conservativeCollapse: true, removeEmptyAttributes: false },
    // The CSS parser fails on most expressions, so a style sheet that has one stays as it is written.
    shouldMinifyCSS: ({ tag, parts }) => tag === 'css' && parts.length === 1,
  },
}) as unknown as Plugin;

/** The name of the bundle that writes a file of dist/. */
function bundleOf(fileName: string): string | undefined {
  if (fileName.startsWith('lazy/')) return 'lazy';
  if (fileName.startsWith(`${PYTHON_FOLDER}/`)) return 'program_python_worker';
  if (fileName === JAVA_RECORDER) return 'program_java_recorder';
  return Object.keys(BUNDLES).find((name) => BUNDLES[name][2] === fileName);
}

/** The demo's pages load the bundles as they do from disk. The dev server builds each in memory, on request. */
const serveBundles: Plugin = {
  name: 'serve-bundles',
  configureServer(server) {
    const built = new Map<string, Promise<Rolldown.RolldownOutput['output']>>();
    async function build(name: string) {
      const builder = await createBuilder({ root, logLevel: 'warn', build: { write: false } });
      return [(await builder.build(builder.environments[name])) as Rolldown.RolldownOutput].flat()[0].output;
    }
    function outputOf(name: string) {
      if (!built.has(name)) built.set(name, build(name));
      return built.get(name)!;
    }
    async function filesIn(folder: string) {
      const names = Object.keys(BUNDLES).filter((name) => BUNDLES[name][2].startsWith(`${folder}/`));
      return (await Promise.all(names.map(outputOf))).flat().map(({ fileName }) => fileName);
    }
    async function contentOf(fileName: string): Promise<string | Uint8Array | undefined> {
      if (Object.hasOwn(CONTENTS, fileName))
        return CONTENTS[fileName](filesIn, async (file) => String(await contentOf(file)));
      const name = bundleOf(fileName);
      const file = name ? (await outputOf(name)).find((each) => each.fileName === fileName) : undefined;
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
  // The bundler compiles TypeScript itself. It sees all modules at once, so it can put numbers in place of enums.
  oxc: false,
  plugins: [minifyTemplates, finish, serveBundles, serveSite()],
  // A download runs the build, whose output is no change to the source.
  server: { watch: { ignored: ['dist', 'site'].map((folder) => `${normalizePath(root)}/${folder}/**`) } },
  optimizeDeps: { noDiscovery: true },
  environments: Object.fromEntries(Object.entries(BUNDLES).map(([name, bundle]) => [name, environmentOf(bundle)])),
  builder: {
    async buildApp(builder) {
      for (const name of Object.keys(BUNDLES)) await builder.build(builder.environments[name]);
    },
  },
});
