// Makes dist/: ES modules with types in lib/, and the bundles of vite.config.ts.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { createBuilder } from 'vite';
import { writeContents } from './dist-files.js';

const require = createRequire(import.meta.url);
const read = (file) => readFileSync(`dist/lib/${file}`, 'utf8');

rmSync('dist', { recursive: true, force: true });
const compiling = once(spawn(process.execPath, [require.resolve('typescript/bin/tsc')], { stdio: 'inherit' }), 'exit');
await (await createBuilder({ logLevel: 'warn' })).buildApp();
const [status] = await compiling;
if (status !== 0) process.exit(1);

// These are of use only as bundles, and import packages that a user does not have.
const BUNDLED_ONLY = [
  'sandbox',
  'entries/program',
  'apps',
  'entries/lang/template.js',
  'entries/lang/template.d.ts',
  'features/program/editor/code-editor.js',
  'features/program/files/zip.js',
  'features/export/scorm/package.js',
  'features/export/slides/gif-writer.js',
];
for (const path of BUNDLED_ONLY) rmSync(`dist/lib/${path}`, { recursive: true });

// The compiler does not copy a .d.ts file, so the types for React and Vue are added to both entries here.
copyFileSync('src/frameworks.d.ts', 'dist/lib/frameworks.d.ts');
appendFileSync('dist/lib/index.d.ts', "import type {} from './frameworks.js';\n");
appendFileSync('dist/lib/entries/lazy.d.ts', "import type {} from '../frameworks.js';\n");

const declarations = readdirSync('dist/lib', { recursive: true })
  .filter((file) => file.endsWith('.d.ts'))
  .map((file) => file.replaceAll('\\', '/'))
  .sort();

// An inferred type names the package that defines it, which a user may not be able to reach. Lit exports the same types.
for (const file of declarations)
  writeFileSync(`dist/lib/${file}`, read(file).replaceAll('import("lit-html', 'import("lit'));

execFileSync(process.execPath, ['--import', 'tsx', 'scripts/language-template.js'], { stdio: 'inherit' });
await writeContents();
