// Which of a student's Java files are compiled, and under which names.
import { posix } from 'node:path';
import type { Files } from '../../../judge/program/program-files.js';
import { withLocalPaths } from './maze-files.js';
import { bareCode, mainScore } from './process-program.js';

export interface JavaSource {
  /** As it was handed in. */
  name: string;
  /** As the compiler wants it: named after the public class, in the folder of its package. */
  path: string;
  text: string;
  /** The full names of its top-level classes. */
  classes: string[];
}

const TYPE =
  /((?:\b(?:public|final|abstract|sealed|strictfp)\s+)*)\b(?:class|interface|enum|record)\s+([\p{L}\p{N}_$]+)|[{}]/gu;

function sourceOf(name: string, original: string): JavaSource {
  const text = withLocalPaths(original.replace(/^\uFEFF/, ''));
  const code = bareCode(text);
  const home = /^\s*package\s+([\p{L}\p{N}_.]+)\s*;/u.exec(code)?.[1].split('.') ?? [];
  const types: string[] = [];
  let depth = 0;
  for (const [token, modifiers, type] of code.matchAll(TYPE)) {
    if (!type) depth += token === '{' ? 1 : -1;
    else if (depth === 0) types[modifiers.includes('public') ? 'unshift' : 'push'](type);
  }
  // From Java 25, methods may stand outside any class, and then belong to one that is named after the file.
  if (types.length === 0)
    types.push(
      posix
        .basename(name)
        .slice(0, -'.java'.length)
        .replace(/\W|^(?=\d)/g, '_'),
    );
  const path = `${[...home, types[0]].join('/')}.java`;
  return { name, path, text, classes: types.map((type) => [...home, type].join('.')) };
}

const sourcesIn = (files: Files): JavaSource[] =>
  Object.entries(files)
    .filter(
      ([name, text]) =>
        /\.java$/i.test(name) && !/-info\.java$/.test(name) && !/^import (static )?(org\.)?junit\b/m.test(text),
    )
    .map(([name, text]) => sourceOf(name, text));

/** The likeliest to hold the method or the `main` comes first. Of two files for one class, the teacher's is kept. */
export function javaSources(own: Files, teacher: Files, method: string | undefined): JavaSource[] {
  const declares = new RegExp(`[\\w\\]>]\\s+${method?.replaceAll('_', '_?')}\\s*\\([^)]*\\)[\\w\\s,.]*\\{`, 'i');
  const scoreOf = ({ name, text }: JavaSource) =>
    100 * Number(method !== undefined && declares.test(bareCode(text))) +
    50 * Number(/\bvoid\s+main\s*\(/.test(bareCode(text))) +
    20 * Number(name in own) +
    mainScore(name, text);
  const byScore = (sources: JavaSource[]) =>
    sources
      .map((source) => ({ source, score: scoreOf(source) }))
      .sort((a, b) => b.score - a.score)
      .map(({ source }) => source);
  const kept = new Map<string, JavaSource>();
  for (const source of [...sourcesIn(teacher), ...byScore(sourcesIn(own))])
    if (!kept.has(source.path)) kept.set(source.path, source);
  return byScore([...kept.values()]);
}

/** The first source, and those whose classes it names, directly or through others. */
export function neededByFirst(sources: JavaSource[]): JavaSource[] {
  const needed = new Set(sources.slice(0, 1));
  const simple = (name: string) => name.split('.').at(-1)!;
  for (const { text } of needed) {
    const words = new Set(bareCode(text).split(/[^\p{L}\p{N}_$]+/u));
    for (const other of sources) {
      const declared = [...needed].flatMap(({ classes }) => classes);
      if (other.classes.some((name) => words.has(simple(name)) && !declared.includes(name))) needed.add(other);
    }
  }
  return [...needed];
}
