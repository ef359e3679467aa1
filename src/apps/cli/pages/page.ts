// What the pages share: the document, and the element that plays a record. A page needs no other file and no network.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { RecordFile } from '../../../judge/program/record-file.js';
import { DIST } from '../paths.js';
import { markup, verbatim, written } from './markup.js';
import { STYLES } from './styles.js';
import type { Words } from './words.js';

/** Unpacks the record and then the scripts, in the order in which the page has them. */
const UNPACK = `(async () => {
  for (const packed of document.querySelectorAll('script[type="application/gzip"]')) {
    const bytes = Uint8Array.from(atob(packed.text), (char) => char.charCodeAt(0));
    const script = document.createElement('script');
    script.text = await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'))).text();
    if (packed.slot) Object.assign(script, { slot: packed.slot, type: 'text/plain' });
    packed.replaceWith(script);
  }
})();`;

const pack = (text: string) => gzipSync(text, { level: 9 }).toString('base64');
const hashOf = (script: string) => `'sha256-${createHash('sha256').update(script).digest('base64')}'`;

const packedScripts = new Map<string, { packed: string; hash: string }>();

function packedScript(file: string) {
  if (!packedScripts.has(file)) {
    // The licence notices may have Windows line ends, which must be the same in the hash and in the page.
    const script = readFileSync(join(DIST, file), 'utf8').replaceAll('\r', '');
    packedScripts.set(file, { packed: pack(script), hash: hashOf(script) });
  }
  return packedScripts.get(file)!;
}

/** The page that holds this must be written with `hasPlayer`. */
export const player = (record: RecordFile, words: Words, attributes: [name: string, value: string][] = []) => markup`
<p class="note needs-script">${words.page('feedbackNeedsScript')}</p>
<maze-animator panels="controls timeline legend program" buttons="solution fullscreen"${attributes.map(([name, value]) => markup` ${name}="${value}"`)}>
<script type="application/gzip" slot="record">${pack(JSON.stringify(record))}</script>
</maze-animator>`;

export function page(content: { title: string; words: Words; body: unknown; hasPlayer: boolean }): string {
  const { title, words, body, hasPlayer } = content;
  const files = [...(words.lang === 'en' ? [] : [`lang/${words.lang}.js`]), 'cli/player.js'];
  const scripts = hasPlayer ? files.map(packedScript) : [];
  const policy = [
    "default-src 'none'",
    "style-src 'unsafe-inline'",
    'img-src data:',
    "base-uri 'none'",
    "form-action 'none'",
    ...(hasPlayer ? [`script-src ${hashOf(UNPACK)} ${scripts.map(({ hash }) => hash).join(' ')}`] : []),
  ];
  return written(markup`<!doctype html>
<html lang="${words.lang}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<link rel="icon" href="data:,">
<style>${verbatim(STYLES)}</style>
</head>
<body>
<main${hasPlayer && markup` class="wide"`}>${body}
</main>
${scripts.map(({ packed }) => markup`<script type="application/gzip">${verbatim(packed)}</script>\n`)}${hasPlayer && markup`<script>${verbatim(UNPACK)}</script>\n`}</body>
</html>
`);
}
