// The page that plays a recorded run.
import type { RecordFile } from '../../../judge/program/record-file.js';
import { markup } from './markup.js';
import { page, player } from './page.js';
import { wordsIn } from './words.js';

export function recordPage(record: RecordFile): string {
  const words = wordsIn('en');
  const body = markup`
<header><h1><bdi>${record.main}</bdi></h1>${record.args.length > 0 && markup`<p><code>${record.args.join(' ')}</code></p>`}</header>
<section>${player(record, words)}</section>`;
  return page({ title: record.main, words, body, hasPlayer: true });
}
