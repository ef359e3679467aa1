// Makes site/ from dist/, which must be built first.
import { rmSync } from 'node:fs';
import { writeSite } from './site.js';

rmSync('site', { recursive: true, force: true });
await writeSite('site');
console.log('The site is in site/. Copy that folder to any web host.');
