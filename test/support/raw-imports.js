// Lets Node import a file as text with `?raw`, as the bundler does. Give this file to `register` of node:module.
import { readFileSync } from 'node:fs';

export function load(url, context, next) {
  if (!/\.py\?(.*&)?raw\b/.test(url)) return next(url, context);
  const source = `export default ${JSON.stringify(readFileSync(new URL(url), 'utf8'))}`;
  return { format: 'module', source, shortCircuit: true };
}
