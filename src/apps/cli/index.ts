// The `maze-animator` command.
import { readFileSync } from 'node:fs';
import { PACKAGE_JSON } from './paths.js';

console.log(JSON.parse(readFileSync(PACKAGE_JSON, 'utf8')).version);
