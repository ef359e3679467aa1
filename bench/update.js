// Runs the named benchmarks, or else all, and writes what each prints into its place in docs/performance.md.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';

const PAGE = 'docs/performance.md';
const SECTION = /(<!-- measured (\w+) -->)[^]*?(<!-- end -->)/g;

const all = [...readFileSync(PAGE, 'utf8').matchAll(SECTION)].map(([, , name]) => name);
const names = process.argv.length > 2 ? process.argv.slice(2) : all;
const unknown = names.find((name) => !all.includes(name));
if (unknown) throw new Error(`There is no benchmark "${unknown}". Choose from: ${all.join(', ')}.`);

for (const name of names) {
  const start = performance.now();
  // Only this one imports source files, and the loader must not slow the others.
  const flags = name === 'results' ? ['--import', 'tsx'] : ['--expose-gc'];
  const printed = execFileSync(process.execPath, [...flags, `bench/${name}.js`], {
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  console.log(`\n${name} took ${Math.round((performance.now() - start) / 1000)} s\n\n${printed}`);
  const page = readFileSync(PAGE, 'utf8').replaceAll(SECTION, (section, opening, each, closing) =>
    each === name ? `${opening}\n\n${printed}\n${closing}` : section,
  );
  writeFileSync(PAGE, await format(page, { parser: 'markdown', ...(await resolveConfig(PAGE)) }));
}
