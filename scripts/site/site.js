// The whole site: the front page, the lessons, dist/, the manual and the two downloads.
import { execSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { zipSync } from 'fflate';
import { manualFiles } from './manual.js';

const COPIED = ['index.html', 'demo', 'dist', 'docs/pictures', 'docs/theme'];

const filesIn = (path) =>
  statSync(path).isFile() ? [path] : readdirSync(path).flatMap((name) => filesIn(posix.join(path, name)));

/** The site in one folder, for use from disk. */
function zipOf(files) {
  const inside = new Map(files);
  // The downloads are not inside the download.
  inside.set(
    'index.html',
    String(files.get('index.html')).replaceAll(/<section class="download">.*?<\/section>/gs, ''),
  );
  // The command in dist/cli reads this file.
  inside.set('package.json', readFileSync('package.json'));
  const entries = [...inside].map(([path, content]) => [`maze-animator/${path}`, Buffer.from(content)]);
  return zipSync(Object.fromEntries(entries));
}

/** Writes the site into `folder`. The working directory must be the project's. */
export async function writeSite(folder) {
  const copies = COPIED.flatMap(filesIn).map((path) => [path, readFileSync(path)]);
  const files = new Map([...copies, ...(await manualFiles('.'))]);
  files.set('maze-animator.zip', zipOf(files));
  for (const [path, content] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }

  // npm puts the version in the file's name, but links need a name that stays the same.
  execSync(`npm pack --ignore-scripts --loglevel=error "${process.cwd()}"`, { cwd: folder });
  const { name, version } = JSON.parse(readFileSync('package.json', 'utf8'));
  renameSync(join(folder, `${name}-${version}.tgz`), join(folder, `${name}.tgz`));
}
