// A lesson as one HTML file, which needs no other file and no network.
import { escaped } from '../../../features/export/markup.js';
import { elementFiles, exportingData, programFiles } from '../../../features/export/packed-files.js';
import type { Lesson } from '../lesson.js';
import { attributesOf, readableTag } from './markup.js';

const SLIDE_STYLE = `html, body, main { height: 100%; margin: 0; }
maze-animator { box-sizing: border-box; height: 100%; }`;

const PAGE_STYLE = `body { max-width: 76rem; margin: auto; padding: 0.5rem; }
h1 { margin: 0.6em 0.3em; font: 600 1.6rem/1.2 'Iowan Old Style', Charter, Georgia, serif; overflow-wrap: anywhere; }`;

const inline = (code: string) => code.replace(/<(\/script|!--)/gi, '\\x3c$1');

/** `heldDistFile` finds these scripts. Python's licences are there to be read. */
function held([file, text]: [string, string]): string {
  if (file.endsWith('.txt')) return `<template data-dist-file="${file}">\n${escaped(text)}</template>`;
  return `<script data-dist-file="${file}">${inline(file.endsWith('.js') ? text : exportingData(text))}</script>`;
}

export async function offlinePage(lesson: Lesson): Promise<string> {
  const attributes = attributesOf(lesson);
  const { exercise, panels, layout, theme = 'light dark' } = attributes;
  const hasPrograms = exercise === 'program' || panels?.includes('program');
  const [element, program] = await Promise.all([elementFiles(lesson.lang), hasPrograms ? programFiles() : {}]);
  // Python is most of the file's size, and a Java exercise never runs it.
  const isJava = exercise === 'program' && attributes['program-language'] === 'java';
  const scripts = Object.entries<string>(program).filter(([file]) => !(isJava && file.startsWith('program/python')));
  const title = escaped(lesson.title);
  const isSlide = layout === 'slide';
  return `<!doctype html>
<html lang="${escaped(lesson.lang)}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="${escaped(theme)}">
<title>${title}</title>
<link rel="icon" href="data:,">
<style>
maze-animator:not(:defined) { display: none; }
${isSlide ? SLIDE_STYLE : PAGE_STYLE}
</style>
</head>
<body>
<main>
${title && !isSlide ? `<h1>${title}</h1>\n` : ''}${readableTag(attributes)}
</main>
${[...scripts.map(held), `<script>${inline(element['maze-animator.js'])}</script>`].join('\n')}
</body>
</html>
`;
}
