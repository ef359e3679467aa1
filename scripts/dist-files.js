// Makes the files of dist/ that the element fetches on first use. They are classic scripts, because a page opened from
// disk may neither import nor fetch.
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';

const PYODIDE = dirname(createRequire(import.meta.url).resolve('pyodide/package.json'));
export const PYTHON_FOLDER = 'program/python';
const PYTHON_FILES = ['pyodide.mjs', 'pyodide.asm.mjs', 'pyodide.asm.wasm', 'python_stdlib.zip', 'pyodide-lock.json'];
/** A script reports no progress while it loads, so Python is split into several scripts, which the page can count. */
const CHUNK_BYTES = 600_000;
const PIECE_NOTICE = '/*! Pyodide, under the MPL 2.0: see LICENSES.txt. */\n';

/**
 * A classic script that runs CommonJS code, and leaves the exports on its own element.
 * @param {string} code
 */
export const exportingCode = (code) => `(function(exports){${code}\ndocument.currentScript.exports=exports})({});\n`;

/** @param {object} data */
export const exportingData = (data) => `document.currentScript.exports=${JSON.stringify(data)};\n`;

/**
 * What is compiled into Pyodide, and the file of licenses/ that has its terms. For a new Pyodide, compare this list with
 * its Makefile.envs and cpython/Setup.local, and take CPython's licence from the new version.
 */
const PYTHON_LICENCES = {
  'Pyodide and Hiwire': 'pyodide.txt',
  'CPython 3.14.2': 'cpython.txt',
  'Software incorporated in CPython 3.14, with expat, libffi, libmpdec, mimalloc and zlib': 'cpython-incorporated.txt',
  'HACL*': 'hacl.txt',
  bzip2: 'bzip2.txt',
  Zstandard: 'zstd.txt',
  Emscripten: 'emscripten.txt',
  musl: 'musl.txt',
  'libc++, libc++abi, libunwind and compiler-rt, of the LLVM Project': 'llvm.txt',
  MiniLZ4: 'mini-lz4.txt',
  'stackframe and error-stack-parser': 'stackframe.txt',
};

function pythonNotice() {
  const { version } = JSON.parse(readFileSync(join(PYODIDE, 'package.json'), 'utf8'));
  const rule = '='.repeat(80);
  const licences = Object.entries(PYTHON_LICENCES).map(
    ([name, file]) => `${rule}\n${name}\n${rule}\n\n${readFileSync(new URL(`../licenses/${file}`, import.meta.url))}`,
  );
  return `This folder holds Pyodide ${version}, unchanged but for being gzipped and written in base 64.
Its source code is at https://github.com/pyodide/pyodide/tree/${version}, and that of its library Hiwire at
https://github.com/pyodide/hiwire.

Pyodide is CPython, patched to run in a browser and compiled to WebAssembly by Emscripten. It leaves out some modules of
the standard library, and its patches are in cpython/patches of that source code. It also contains SQLite, liblzma and
dlmalloc, which are in the public domain. The licences of its other parts follow.

${licences.join('\n')}`;
}

/** Pyodide as scripts. `contents` has each script by its file name, and `files` lists the scripts of each file of Pyodide. */
export function packPython() {
  const contents = new Map([[`${PYTHON_FOLDER}/LICENSES.txt`, pythonNotice()]]);
  const entries = PYTHON_FILES.map((name) => {
    const bytes = gzipSync(readFileSync(join(PYODIDE, name)));
    const pieces = Array.from({ length: Math.ceil(bytes.length / CHUNK_BYTES) }, (_, index) => {
      const piece = bytes.toString('base64', index * CHUNK_BYTES, (index + 1) * CHUNK_BYTES);
      const file = `${PYTHON_FOLDER}/${name.replaceAll('.', '-')}-${index + 1}.js`;
      contents.set(file, PIECE_NOTICE + exportingData({ piece }));
      return file;
    });
    return [name, pieces];
  });
  return { contents, files: Object.fromEntries(entries) };
}

/** @typedef {(file: string) => string | Promise<string>} Read */

/** @type {(files: string[], read: Read, nameOf?: (file: string) => string) => Promise<Record<string, string>>} */
const textsOf = async (files, read, nameOf = (file) => file) =>
  Object.fromEntries(await Promise.all(files.map(async (file) => [nameOf(file), await read(file)])));

const isPiece = (/** @type {string} */ file) => file.startsWith(`${PYTHON_FOLDER}/`) && file.endsWith('.js');

/**
 * The scripts that hold other files of dist/ as text, for a SCORM package or an offline page. A page on disk could not
 * read the files themselves. Each is made from the names of the files in a folder of dist/, and a way to read them.
 * @type {Record<string, (list: (folder: string) => string[] | Promise<string[]>, read: Read) => Promise<string>>}
 */
export const CONTENTS = {
  async 'export/scorm-contents.js'(list, read) {
    const texts = { 'index.html': await read('export/sco.html'), 'maze-animator.js': await read('maze-animator.js') };
    const files = (await list('lang')).filter((file) => file !== 'lang/template.js');
    return exportingData({ texts, languages: await textsOf(files, read, (file) => basename(file, '.js')) });
  },
  async 'export/program-contents.js'(list, read) {
    const files = await list('program');
    const others = files.filter((file) => !isPiece(file) && !file.endsWith('.java'));
    return exportingData({ texts: await textsOf(others, read), pieces: files.filter(isPiece), notice: PIECE_NOTICE });
  },
};

export async function writeContents() {
  const read = (/** @type {string} */ file) => readFileSync(`dist/${file}`, 'utf8');
  const list = (/** @type {string} */ folder) =>
    readdirSync(`dist/${folder}`, { recursive: true, encoding: 'utf8' })
      .filter((file) => file.includes('.'))
      .map((file) => `${folder}/${file.replaceAll('\\', '/')}`);
  for (const [file, make] of Object.entries(CONTENTS)) writeFileSync(`dist/${file}`, await make(list, read));
  rmSync('dist/export/sco.html');
}
