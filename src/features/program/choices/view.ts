/** @csspart run-question - A question about a run. */
import { css, html, nothing } from 'lit';
import { button } from '../../../element/panels/button.js';
import { select } from '../../../element/panels/fields.js';
import { Command, focusOn } from '../../../element/session/commands.js';
import type { Translate } from '../../../element/text/translator.js';
import { placeName, series } from '../../../element/text/words.js';
import type { View } from '../../../element/view.js';
import type { Choices } from '../../../judge/program/analyze.js';
import type { PositionVariables } from '../../../judge/program/infer-search.js';
import type { Pair } from '../../../judge/program/own-maze.js';
import type { AnalyzedRun } from '../state.js';
import { wallsIn } from './answers.js';
import { choicesState, choose, endOnWall, forgetChoices, questionOf, type Tool, withWalls } from './state.js';

const MAX_LISTED = 6;

const TOOLS = [
  ['start', 'keyStart', 'ownClickStart'],
  ['goals', 'keyGoal', 'ownClickGoal'],
  ['walls', 'keyWall', 'ownClickWall'],
] as const;

const firstOf = (t: Translate, names: string[]): string =>
  names.length > 0 ? series(t, names.length > MAX_LISTED ? [...names.slice(0, MAX_LISTED), '…'] : names) : t('ownNone');

const symbolsText = (t: Translate, symbols: string[]): string =>
  firstOf(
    t,
    symbols.map((symbol) => symbol.trim() || t('keyBlank')),
  );

const placesText = (t: Translate, { maze }: AnalyzedRun, places: Pair[]): string =>
  firstOf(
    t,
    places.map(([row, col]) => placeName(t, maze, { row, col, level: 0 })),
  );

function positionName(t: Translate, { names, within, isRowFirst }: PositionVariables): string {
  if (names.length === 0) return t('programNoVariable');
  const key = `program${within ? '' : 'Top'}${isRowFirst ? 'Row' : 'Column'}First` as const;
  return t(key, { names: series(t, names), within });
}

export function questionText(t: Translate, run: AnalyzedRun): string | undefined {
  const question = questionOf(run);
  const names = run.inferred.position?.names ?? [];
  if (question === 'position') return names[0] ? t('ownAskPosition', { names: series(t, names) }) : t('ownAskCells');
  return question && t(question === 'walls' ? 'ownAskWall' : question === 'start' ? 'ownClickStart' : 'ownClickGoal');
}

function positionMenu({ t, dispatch }: View, run: AnalyzedRun) {
  const { position, candidates } = run.inferred;
  if (!position) return nothing;
  return select({
    name: 'position',
    label: t('programPosition'),
    value: position.id,
    choices: candidates.map((each) => [each.id, positionName(t, each)]),
    onChange: (id) => dispatch(choose(run, { position: id })),
  });
}

/** One question at a time, with the best guess as its first button. */
export function questionCard(view: View, run: AnalyzedRun) {
  const { t, dispatch } = view;
  const question = questionOf(run);
  if (!question) return nothing;
  // The buttons disappear with the question, so the focus moves to the report.
  const answer = (name: string, label: string, choices: Choices) =>
    button({
      name,
      label,
      look: name === 'wall-symbol' ? undefined : 'primary',
      onClick: () => dispatch(new Command('now', () => [choose(run, choices), focusOn('.report')])),
    });
  function answers() {
    if (question === 'position')
      return [answer('confirm', t('programConfirm'), { position: run.inferred.position!.id }), positionMenu(view, run)];
    const own = run.own!;
    const accept = (guess: string, choices: Choices) => answer('own-maze-accept', t('ownItIs', { guess }), choices);
    const walled = endOnWall(own, question!);
    if (walled) return html`<p>${t('ownOnWall', { cell: placesText(t, run, [walled]) })}</p>`;
    if (question === 'start') return accept(placesText(t, run, [own.start]), { start: own.start });
    if (question === 'goals')
      return own.goals.length > 0
        ? accept(placesText(t, run, own.goals), { goals: own.goals })
        : answer('own-maze-accept', t('ownNoGoal'), { goals: [] });
    const walls = wallsIn(own.roles);
    const others = [...own.roles.keys()].filter((symbol) => walls.length > 1 || symbol !== walls[0]);
    return [
      answer('own-maze-accept', symbolsText(t, walls), withWalls(own, walls)),
      others
        .slice(0, MAX_LISTED)
        .map((symbol) => answer('wall-symbol', symbolsText(t, [symbol]), withWalls(own, [symbol]))),
    ];
  }
  return html`<div class="run-question" part="run-question" role="group" aria-labelledby="run-question">
    <p><b id="run-question">${questionText(t, run)}</b> <span class="note">${t('ownUnchecked')}</span></p>
    <div class="row choice">${answers()}</div>
  </div>`;
}

export function searchMenu({ t, dispatch }: View, run: AnalyzedRun) {
  if (run.searches.length < 2) return nothing;
  const labelOf = (index: number) => {
    const { start, goal, claim } = run.summaries[index];
    const [from, to] = [start, goal].map((place) => place && placeName(t, run.maze, place));
    const ends = from && `${from} → ${to ?? '…'}`;
    const result = claim && t(claim === 'found' ? 'ownSaysFound' : 'ownSaysNoPath');
    return `${index + 1}. ${series(
      t,
      [run.searches[index].name || t('debugTopLevel'), ends, result].flatMap((part) => part || []),
    )}`;
  };
  return html`<div class="row choice">
    ${select({
      name: 'search',
      label: t('ownSearch'),
      value: String(run.searchIndex),
      choices: run.searches.map((_, index) => [String(index), labelOf(index)]),
      onChange: (index) => dispatch(choose(run, { search: Number(index) })),
    })}
  </div>`;
}

/** Shows how the run was read, with a control that corrects each part. */
export function corrections(view: View, run: AnalyzedRun) {
  const { state, t, dispatch } = view;
  const { own, choices } = run;
  const { tool } = choicesState.of(state);
  const pick = (picked: Tool) =>
    new Command('now', () =>
      picked === tool
        ? choicesState.change({ tool: undefined })
        : [choicesState.change({ tool: picked }), focusOn('.stage')],
    );
  const values = own && {
    start: placesText(t, run, [own.start]),
    goals: placesText(t, run, own.goals),
    walls: symbolsText(t, wallsIn(own.roles)),
  };
  const forget = new Command('now', () => [
    forgetChoices,
    choose(run, { search: run.searchIndex }),
    focusOn('.report'),
  ]);
  const hasAnswers = choices.roles ?? choices.start ?? choices.goals ?? choices.position;
  const { test, failure } = run.programRun;
  const hasReadText = run.record.notes.some((note) => note.kind === 'read' && note.from !== 'names');
  const showOwn = new Command('now', () => [
    choicesState.change({ keepsOwn: true }),
    choose(run, {}),
    focusOn('.report'),
  ]);
  // The page's maze is right unless the program reads its text in another way.
  const correct =
    hasReadText && !test && !failure && !choices.keepsOwn
      ? button({ name: 'correct-maze', label: t('ownShow'), onClick: () => dispatch(showOwn) })
      : nothing;
  const hint = TOOLS.find(([name]) => name === tool)?.[2] ?? 'ownCorrect';
  return html`${
      values
        ? html`<div class="own-maze" role="group" aria-labelledby="own-maze">
            <p class="note" id="own-maze">${own.name ? t('ownMazeHeld', { name: own.name }) : t('ownMazeRead')}</p>
            <div class="row">
              ${TOOLS.map(([name, key]) =>
                button({
                  name: `own-${name}`,
                  label: t('ownPart', { part: t(key), value: values[name] }),
                  isPressed: name === tool,
                  onClick: () => dispatch(pick(name)),
                }),
              )}
            </div>
            <p class="note" role="status">${t(hint)}</p>
          </div>`
        : correct
    }
    <div class="row choice">${questionOf(run) === 'position' ? nothing : positionMenu(view, run)}</div>
    ${hasAnswers ? button({ name: 'forget-choices', label: t('ownForget'), onClick: () => dispatch(forget) }) : nothing}`;
}

export const choiceStyles = css`
  .run-question,
  .own-maze {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.3em;
  }
  .run-question {
    padding: 0.5em 0.7em;
    border-radius: 0.45em;
    background: color-mix(in srgb, var(--_accent) 9%, var(--_background));
  }
  .run-question button {
    min-width: 2.6em;
  }
  .choice .field {
    max-width: 100%;
  }
`;
