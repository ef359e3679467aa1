// Reads the assignment from a lesson's attributes, as the element does, and writes its mazes and files back.
import { findIn } from '../../../core/algorithm.js';
import type { ParseOptions } from '../../../core/formats/symbol-key.js';
import { solvers } from '../../../core/solvers/index.js';
import { attributeOf } from '../../../element/settings/setting.js';
import { namesFor, readSetting, type Values } from '../../../element/settings/table.js';
import type { Files } from '../../../judge/program/program-files.js';
import type { Assignment } from '../../../judge/testing/assignment.js';
import { type Lesson, withAttributes } from '../lesson.js';

const READING = namesFor('reading') as (keyof ParseOptions)[];

export const settingOf = <Name extends keyof Values>({ attributes }: Lesson, name: Name) =>
  readSetting(name, attributes[attributeOf(name)]).value as Values[Name];

/** The first maze is the one on the page, if the lesson gives one. */
export function assignmentOf(lesson: Lesson): Assignment {
  const [text, diagonals] = [settingOf(lesson, 'text'), settingOf(lesson, 'diagonals')];
  const reading: ParseOptions = Object.fromEntries(READING.map((name) => [name, settingOf(lesson, name)]));
  return {
    call: settingOf(lesson, 'programCall'),
    answer: settingOf(lesson, 'programAnswer'),
    minimizes: findIn(solvers, settingOf(lesson, 'solver'))?.minimizes ?? 'nothing',
    shape: settingOf(lesson, 'shape'),
    diagonals: diagonals === 'none' ? undefined : diagonals,
    mazeTexts: [...(text ? [text] : []), ...(JSON.parse(settingOf(lesson, 'programTests') ?? '[]') as string[])],
    reading: text ? reading : { ...reading, start: undefined, goal: undefined },
  };
}

/** The page shows the first maze. The reading options hold for all of them. */
export function withMazes(lesson: Lesson, [text, ...tests]: readonly string[], reading: ParseOptions): Lesson {
  const options = READING.map((name) => [attributeOf(name), text && reading[name]?.toString()]);
  return withAttributes(lesson, {
    text,
    'program-tests': tests.length > 0 ? JSON.stringify(tests) : undefined,
    ...Object.fromEntries(options),
  });
}

export const helperFilesOf = (lesson: Lesson): Files => JSON.parse(settingOf(lesson, 'programFiles') ?? '{}');

export const withHelperFiles = (lesson: Lesson, files: Files): Lesson =>
  withAttributes(lesson, { 'program-files': Object.keys(files).length > 0 ? JSON.stringify(files) : undefined });
