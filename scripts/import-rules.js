// ESLint rules for the shape of src/. An import of types counts like any other, which the usual plugins pass over.
import { readFileSync, statSync } from 'node:fs';
import { dirname, relative, resolve, sep } from 'node:path';
import ts from 'typescript';

/** From the bottom up. A file beside these folders counts as an entry. */
const LAYERS = ['core', 'judge', 'sandbox', 'view', 'element', 'features', 'entries'];
const LIT = /^(@lit(-labs)?\/|lit(-html|-element)?(\/|$))/;

/** Every module that a text names, with its file if it is one of ours. */
const importsOf = (file, text) =>
  ts.preProcessFile(text).importedFiles.map(({ fileName: name, pos }) => ({
    name,
    pos,
    file: name.startsWith('.') ? resolve(dirname(file), name.replace(/\.js$/, '.ts')) : undefined,
  }));

const cache = new Map();

function filesImportedBy(file) {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) return [];
  if (cache.get(file)?.changedAt !== stats.mtimeMs) {
    const files = importsOf(file, readFileSync(file, 'utf8')).flatMap((each) => each.file ?? []);
    cache.set(file, { changedAt: stats.mtimeMs, files });
  }
  return cache.get(file).files;
}

/** The shortest chain of imports from one file to another. */
function chain(from, to) {
  const chains = new Map([[from, [from]]]);
  for (const [file, files] of chains) {
    if (file === to) return files;
    for (const next of filesImportedBy(file)) if (!chains.has(next)) chains.set(next, [...files, next]);
  }
}

/** A rule from a function that says what is wrong with an import, if anything. */
const rule = (faultOf) => ({
  meta: { type: 'problem', schema: [] },
  create: ({ filename, sourceCode, cwd, report }) => ({
    Program() {
      const pathOf = (file) => relative(resolve(cwd, 'src'), file).split(sep);
      for (const imported of importsOf(filename, sourceCode.text)) {
        const message = faultOf(filename, imported, pathOf);
        if (message) report({ loc: sourceCode.getLocFromIndex(imported.pos), message });
      }
    },
  }),
});

const direction = rule((importer, { name, file }, pathOf) => {
  const placeOf = ([folder, feature]) => {
    const layer = LAYERS.includes(folder) ? folder : 'entries';
    return { layer, rank: LAYERS.indexOf(layer), feature };
  };
  const from = placeOf(pathOf(importer));
  if (!file) return from.rank < LAYERS.indexOf('element') && LIT.test(name) && `${from.layer} may not import Lit.`;
  const to = placeOf(pathOf(file));
  if (to.rank > from.rank) return `${from.layer} may not import ${to.layer}: imports go down ${LAYERS.join(' < ')}.`;
  if (to.layer === 'sandbox' && !['sandbox', 'entries'].includes(from.layer))
    return `${from.layer} may not import sandbox, whose code runs only in a worker.`;
  if (from.layer === 'features' && to.layer === 'features' && from.feature !== to.feature)
    return `The feature ${from.feature} may not import ${to.feature}. Move what they share down a layer.`;
});

const noCircle = rule((importer, { file }, pathOf) => {
  const back = file && chain(file, importer);
  return back && `A circle of imports: ${[importer, ...back].map((each) => pathOf(each).join('/')).join(' → ')}`;
});

export default { rules: { direction, 'no-circle': noCircle } };
