/** @csspart task - The assignment's text and example. */
import { css, html, nothing } from 'lit';
import type { Translate } from '../../../element/text/translator.js';
import type { SourceLanguage } from '../../../judge/program/languages.js';
import type { Assignment } from '../../../judge/testing/assignment.js';
import type { MazeFacts } from '../../../judge/testing/plan-for.js';
import { exampleAnswer } from '../../../judge/testing/run-tests.js';
import { capitalized } from '../../../lang/phrase.js';
import { answerLabel, code, literal, sentences, wantedAnswer, withCode } from '../testing/answer-text.js';
import type { TestSetup } from '../assignment.js';
import { hasLongSymbols, javaMethodOf } from '../java/starter.js';

function symbolKey(t: Translate, { symbols }: MazeFacts) {
  return (['wall', 'floor', 'start', 'goal'] as const).map((role) => {
    const symbol = symbols?.[role];
    if (!symbol) return nothing;
    const name = t(`key${capitalized(role)}`);
    const letter = role === 'start' || role === 'goal' ? t(`${role}Letter`) : symbol;
    const meaning = letter === symbol ? name : t('taskDrawnAs', { role: name, letter });
    return html`<span class="task-symbol">${code(symbol)} ${meaning}</span> `;
  });
}

/** A Java program gets none of the provided names. */
function javaInputText(t: Translate, assignment: Assignment, { example, header, headerBase }: MazeFacts) {
  const { call } = assignment;
  if (example.text === undefined) return t('javaNeedsSquares');
  const method = javaMethodOf(assignment, example)?.signature;
  return sentences(
    method
      ? withCode(t, 'javaTaskMethod', { method })
      : call
        ? withCode(t, 'taskCall', { call })
        : withCode(t, 'javaTaskRead', { argument: 'args[0]' }),
    t('taskCell'),
    !call && header.length > 0 && withCode(t, 'taskHeader', { fields: header }),
    !call && headerBase > 0 && t('taskHeaderFromOne'),
  );
}

function inputText(t: Translate, { call, shape }: Assignment, facts: MazeFacts) {
  const { example, header } = facts;
  const hasGrid = example.rows !== undefined;
  const names = hasGrid ? ['grid', 'start', 'goal'] : ['start', 'goals', 'passages(cell)'];
  return sentences(
    call
      ? withCode(t, 'taskCall', { call })
      : withCode(t, shape === 'square' ? 'taskUseGrid' : 'taskUseNames', { names, file: 'maze.txt' }),
    hasGrid && (!call || /\bgrid\b/.test(call)) && withCode(t, 'taskGrid', { grid: 'grid' }),
    t('taskCell'),
    !(hasGrid && call) && withCode(t, 'taskPassages', { passages: 'passages(cell)' }),
    header.length > 0 && withCode(t, 'taskHeader', { fields: header }),
    facts.headerBase > 0 && t('taskHeaderFromOne'),
  );
}

/** Says where an end is that has no symbol in the text. */
function fixedEnd(t: Translate, end: string, fixed: MazeFacts['fixedStart']) {
  const numbers = fixed?.map((number, axis) => {
    const name = axis ? 'col' : 'row';
    return number === undefined ? name : number < 0 ? `${name}s - ${-number}` : number;
  });
  return numbers && withCode(t, 'taskFixedEnd', { end, place: `(${numbers.join(', ')})` });
}

function mazesText(t: Translate, { shape, diagonals }: Assignment, facts: MazeFacts) {
  const isSquare = shape === 'square';
  return sentences(
    facts.symbols && html`<span class="task-key">${symbolKey(t, facts)}</span>`,
    t('taskSizes', facts.largest),
    facts.symbols && t(facts.hasBorder ? 'taskBorder' : 'taskOpenEdges'),
    fixedEnd(t, 'start', facts.fixedStart),
    fixedEnd(t, 'goal', facts.fixedGoal),
    isSquare && t('taskFourWay'),
    diagonals && t('taskDiagonalsAny'),
    diagonals === 'safe' && t('taskDiagonalsSafe'),
    facts.hasCosts && (facts.symbols ? t('taskDigits') : withCode(t, 'taskCosts', { cost: 'cost(cell)' })),
    facts.hasSeveralGoals && withCode(t, 'taskSeveralGoals', { goals: 'goals' }),
  );
}

/** A maze of another shape has no text, so the example lists its passages. */
function exampleText({ call }: Assignment, { example, header }: MazeFacts, language: SourceLanguage): string {
  const { maze, text, rows } = example;
  // A Java method gets the grid without the header's numbers.
  if (language === 'java' && call && rows && header.length > 0)
    return rows.map((row) => row.join(hasLongSymbols(example) ? ' ' : '')).join('\n');
  if (text !== undefined) return text.replace(/\n+$/, '');
  const place = (cell: number) => [maze.position(cell).row, maze.position(cell).col];
  const passagesOf = (cell: number) =>
    `${literal(place(cell), language, true)}: ${literal(maze.passages(cell).map(place), language)}`;
  return ['cell: passages', ...Array.from({ length: maze.cellCount }, (_, cell) => passagesOf(cell))].join('\n');
}

function exampleFigure(t: Translate, assignment: Assignment, facts: MazeFacts, language: SourceLanguage) {
  const { maze } = facts.example;
  const place = (cell: number) => literal([maze.position(cell).row, maze.position(cell).col], language, true);
  return html`<figure>
    <figcaption>${t('taskExample')}</figcaption>
    <pre tabindex="0">${exampleText(assignment, facts, language)}</pre>
    <p>${code(`start = ${place(maze.start)}`)}</p>
    <p>${code(`goal = ${place(maze.goals[0])}`)}</p>
    <p>${t('testExpected')} ${code(literal(exampleAnswer(assignment, facts.example), language))}</p>
  </figure>`;
}

const fileText = ([name, text]: [string, string]) =>
  html`<details>
    <summary>${code(name)}</summary>
    <pre tabindex="0">${text}</pre>
  </details>`;

export function statement(t: Translate, { assignment, files }: TestSetup, facts: MazeFacts, language: SourceLanguage) {
  const entry = (term: string, text: unknown) =>
    html`<dt>${term}</dt>
      <dd>${text}</dd>`;
  const fileList = Object.entries(files).map(fileText);
  return html`<details class="task" part="task" open>
    <summary>${t('taskTitle')}</summary>
    <div>
      <dl>
        ${entry(t('taskInput'), (language === 'java' ? javaInputText : inputText)(t, assignment, facts))}
        ${entry(answerLabel(t, assignment), wantedAnswer(t, assignment, language, facts.hasCosts))}
        ${entry(t('taskMazes'), mazesText(t, assignment, facts))}
        ${fileList.length > 0 ? entry(t('taskFiles'), fileList) : nothing}
      </dl>
      ${exampleFigure(t, assignment, facts, language)}
    </div>
  </details>`;
}

export const statementStyles = css`
  .task summary {
    min-height: 24px;
    cursor: pointer;
  }
  .task > summary,
  .task dt,
  .task figcaption {
    font-weight: 600;
  }
  .task > div {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: 0.5em 0.9em;
  }
  .task dl {
    display: grid;
    flex: 99 1 18em;
    grid-template-columns: fit-content(6em) minmax(0, 1fr);
    gap: 0.35em 0.7em;
    margin: 0;
  }
  .task dt,
  .task figcaption {
    color: var(--_muted);
  }
  .task dd {
    margin: 0;
    overflow-wrap: anywhere;
  }
  .task-key {
    display: block;
  }
  .task-symbol {
    display: inline-block;
    margin-inline-end: 0.4em;
    white-space: nowrap;
  }
  .task figure {
    display: grid;
    flex: 1 1 10em;
    gap: 0.2em;
    min-width: 0;
    margin: 0;
    padding: 0.4em 0.6em;
    border: 1px solid var(--_border);
    border-radius: 0.45em;
    background: var(--_panel);
  }
  .task pre {
    max-height: 9em;
    margin: 0;
    overflow: auto;
    font: 1em / 1.2 var(--mono);
    direction: ltr;
  }
`;
