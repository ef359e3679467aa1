// Installs the dependencies if they are missing or older than the lockfile.
import { execSync } from 'node:child_process';
import { statSync } from 'node:fs';

const changedAt = (file) => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json') - 5000) {
  console.log('Installing dependencies…');
  execSync('npm ci --include=dev --ignore-scripts', { stdio: 'inherit' });
}
