// What the results page shows for a program exercise: each student's failing maze, and the class's groups and mazes.
import { html, nothing, type TemplateResult } from 'lit';
import { writeJson } from '../../core/formats/json.js';
import type { Grid } from '../../core/maze/grid.js';
import { translator } from '../../element/text/translator.js';
import type { Attempt } from '../../judge/homework/attempt.js';
import {
  hasOldForm,
  type StoredFailure,
  type TestResult,
  testResultIn,
} from '../../judge/homework/program-exercise/test-result.js';
import { failureMessage, groupTitle, mistakeTitle } from '../../judge/testing/wording.js';
import { mazePictures } from '../maze-pictures.js';
import { isMarked, type MarkedRow, type Row } from './rows.js';
import { messageText, t, translation } from './strings.js';
import { groupBy } from '../../judge/group-by.js';
import { bar, exampleButton } from './widgets.js';

const MAX_MAZES = 3;

const results = new WeakMap<Attempt, TestResult>();

/** Undefined for other kinds of work, and for a code from before programs were marked by their answers. */
export function testResultOf(row: Row): TestResult | undefined {
  if (!isMarked(row) || row.attempt.task.exercise !== 'program' || hasOldForm(row.attempt.answers)) return undefined;
  if (!results.has(row.attempt)) results.set(row.attempt, testResultIn(row.attempt.answers));
  return results.get(row.attempt);
}

const keyOf = (maze: Grid) => `${maze.diagonals} ${writeJson(maze.plain)}`;

/** Many students fail on the same maze, so each maze is drawn once for each language. */
const pictures = new Map<string, string[]>();

function picture(maze: Grid) {
  const key = `${translation()?.lang} ${keyOf(maze)}`;
  if (!pictures.has(key)) pictures.set(key, mazePictures(maze, translator([], {}, undefined, translation())));
  const [light, dark] = pictures.get(key)!;
  return html`<picture>
    <source media="screen and (prefers-color-scheme: dark)" srcset=${dark} />
    <img src=${light} alt=${t('failingMaze')} />
  </picture>`;
}

const sentenceOf = (failure: StoredFailure) => messageText(failureMessage(failure, 'teacher'));

export function failingMaze(row: Row): TemplateResult | typeof nothing {
  const failure = testResultOf(row)?.failure;
  if (!failure) return nothing;
  return html`<div class="failure">
    ${picture(failure.test.maze)}
    <p>${sentenceOf(failure)}</p>
  </div>`;
}

function groupList(counted: MarkedRow[]) {
  const verdicts = counted.flatMap((row) => testResultOf(row)?.groups ?? []);
  return Array.from(
    groupBy(verdicts, ({ name }) => name),
    ([name, all]) => {
      const students = all.filter(({ mistake }) => !mistake).length;
      return html`<li>
        <span>${name === 'teacher' ? t('yourMazes') : messageText(groupTitle(name))}</span>
        <small>${t('scoreOf', { score: students, outOf: all.length })}</small>${bar(students / all.length)}
      </li>`;
    },
  );
}

/** Students are counted together only if they make the same kind of mistake on the same maze. */
function mazeList(counted: MarkedRow[], replay: (row: MarkedRow) => void) {
  const failed = counted.flatMap((row) => {
    const failure = testResultOf(row)?.failure;
    return failure ? { row, failure } : [];
  });
  return [...groupBy(failed, ({ failure }) => `${failure.kind} ${keyOf(failure.test.maze)}`).values()]
    .sort((a, b) => b.length - a.length)
    .slice(0, MAX_MAZES)
    .map((alike) => {
      const { test, kind, best } = alike[0].failure;
      return html`<li class="failure">
        ${picture(test.maze)}
        <div>
          <p>${sentenceOf({ test, kind, best })}</p>
          <small>${t('studentCount', { students: alike.length, all: counted.length })}</small>
          ${exampleButton(messageText(mistakeTitle(kind)), () => replay(alike[0].row))}
        </div>
      </li>`;
    });
}

export function testCards(counted: MarkedRow[], replay: (row: MarkedRow) => void): unknown[] {
  const card = (heading: string, name: string, items: TemplateResult[]) =>
    items.length > 0
      ? html`<div class="card">
          <h3>${heading}</h3>
          <ol class=${name}>
            ${items}
          </ol>
        </div>`
      : nothing;
  return [
    card(t('groupsHeading'), 'groups', groupList(counted)),
    card(t('failingMazesHeading'), 'failing-mazes', mazeList(counted, replay)),
  ];
}
