// Writes custom-elements.json from the source. With --check, fails instead if the file is stale.
import { readFileSync, writeFileSync } from 'node:fs';
import { create, ts } from '@custom-elements-manifest/analyzer';

const SOURCES = ['src/index.ts', 'src/element/maze-animator.ts', 'src/element/properties.ts'];

function manifest() {
  const parse = (file) => ts.createSourceFile(file, readFileSync(file, 'utf8'), ts.ScriptTarget.ES2022, true);
  const result = create({ modules: SOURCES.map(parse) });
  for (const { declarations } of result.modules) {
    for (const declaration of declarations) {
      declaration.members &&= declaration.members.filter(
        (member) => member.description && member.privacy !== 'private',
      );
    }
  }
  // Its readers have the built modules, not the source.
  return `${JSON.stringify(result, null, 2).replaceAll(/"\/?src\/(.*?)\.[jt]s"/g, '"dist/lib/$1.js"')}\n`;
}

const generated = { 'custom-elements.json': manifest() };

for (const [file, text] of Object.entries(generated)) {
  if (!process.argv.includes('--check')) writeFileSync(file, text);
  else if (readFileSync(file, 'utf8') !== text) {
    console.error(`${file} is stale. Run: npm run manifest`);
    process.exitCode = 1;
  }
}
