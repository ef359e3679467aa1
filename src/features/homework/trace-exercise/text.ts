// The text of the trace exercise: its rules, questions and feedback. The text is enough to trace a search without
// seeing the maze.
import { type Answered, entryOf } from '../../../judge/homework/trace-exercise/marking.js';
import { cellOf, FOUND, NOTHING, type Question, type Move } from '../../../judge/homework/trace-exercise/questions.js';
import { countsCost, type Rules } from '../../../judge/homework/trace-exercise/rules.js';
import type { Exercise } from '../../../judge/homework/trace-exercise/exercise.js';
import { type Cell, moveCost } from '../../../core/maze/maze.js';
import type { Side } from '../../../core/maze/sides.js';
import type { StringKey, Translate } from '../../../element/text/translator.js';
import { capitalized } from '../../../lang/phrase.js';
import { placeName, sideName, tidy, series } from '../../../element/text/words.js';

/** A cost is a whole number, unless diagonal moves have added multiples of √2. */
const rounded = (cost: number) => Math.round(100 * cost) / 100;

const orderText = (t: Translate, order: readonly Side[]) =>
  series(
    t,
    order.map((side) => sideName(t, side)),
  );

/** Joins items that contain commas. */
const itemsText = (t: Translate, items: string[]) => items.reduce((first, last) => t('traceItems', { first, last }));

const goalTestText = (t: Translate, { goalTest }: Rules) => t(`traceRuleGoal${capitalized(goalTest)}`);

function leavingRule({ structure, rank, weight }: Rules): StringKey {
  if (structure !== 'priority') return `traceRule${capitalized(structure)}`;
  if (rank === 'g') return 'traceRuleByG';
  return `traceRuleBy${weight === 1 ? '' : 'Weighted'}${rank === 'h' ? 'H' : 'F'}`;
}

function heuristicText(t: Translate, { grid, rules: { heuristic, scale } }: Exercise): string | undefined {
  if (!heuristic) return undefined;
  if (heuristic === 'zero') return t('traceRuleNoHeuristic');
  if (heuristic === 'manhattan' && grid.shape !== 'square')
    return t('traceRuleMoves', { times: scale === 1 ? '' : `${scale} × ` });
  const slots = { heuristic: t(`trace${capitalized(heuristic)}`), scale };
  return t(scale === 1 ? 'traceRuleHeuristic' : 'traceRuleScaledHeuristic', slots);
}

const withoutEmpty = (sentences: (string | false | undefined)[]) =>
  sentences.filter((sentence): sentence is string => !!sentence);

export function rulesText(t: Translate, exercise: Exercise): string[] {
  const { rules } = exercise;
  return withoutEmpty([
    t(leavingRule(rules), { weight: rules.weight }),
    rules.isIterative && t('traceRuleIterative'),
    rules.callsFirst && t('traceRuleCallsFirst'),
    countsCost(rules) && t('traceRuleCost'),
    countsCost(rules) && rules.unit > 1 && t('traceRuleDiagonal'),
    heuristicText(t, exercise),
    rules.ties && t(`traceRuleTies${capitalized(rules.ties)}`),
    rules.order ? t('traceRuleOrder', { order: orderText(t, rules.order) }) : t('traceRuleOwnOrder'),
    t(`traceRuleMark${capitalized(rules.marking)}`),
    goalTestText(t, rules),
    rules.isExhaustive && t('traceRuleExhaustive'),
    t('traceRuleForced'),
  ]);
}

/** A cell's name, which says if the cell is a goal, because a user of a screen reader cannot see that. */
function cellOrGoal(t: Translate, { grid }: Exercise, cell: Cell): string {
  const name = placeName(t, grid, cell);
  return grid.isGoal(cell) ? t('traceGoalCell', { cell: name }) : name;
}

function slotsOf(t: Translate, { grid }: Exercise, { cell, caller = cell, joining = cell, cost }: Question) {
  const name = (cell: Cell) => placeName(t, grid, cell);
  return {
    cell: name(cell),
    caller: name(caller),
    joining: name(joining),
    cost: rounded(cost),
    step: rounded(moveCost(grid, cell, joining)),
  };
}

export function questionText(t: Translate, exercise: Exercise, question: Question): string {
  const cell = cellOrGoal(t, exercise, question.cell);
  return t(`traceAsk${capitalized(question.kind)}`, { ...slotsOf(t, exercise, question), cell });
}

function moveText(t: Translate, exercise: Exercise, { side, cell, cost, best, isMarked, isDone }: Move): string {
  const way = t('traceWay', { side: sideName(t, side), cell: cellOrGoal(t, exercise, cell) });
  if (isDone) return t('traceWayDone', { way });
  if (isMarked) return t('traceWayMarked', { way });
  if (exercise.rules.marking !== 'cost') return way;
  const costed = t('traceWayCost', { way, step: rounded(cost) });
  return best === undefined ? costed : t('traceWayBest', { way: costed, best: rounded(best) });
}

function frontierText(t: Translate, exercise: Exercise, { frontier }: Question): string {
  if (frontier.length === 0) return t('traceFrontierEmpty');
  const { rank } = exercise.rules;
  const entries = frontier.map((entry) => {
    const cell = cellOrGoal(t, exercise, entry.cell);
    return rank ? t(`traceEntry${capitalized(rank)}`, { cell, g: rounded(entry.cost), h: tidy(entry.estimate) }) : cell;
  });
  return t('traceFrontier', { entries: itemsText(t, entries) });
}

/** The state of the search that is needed to answer, in an order that does not hint at the answer. */
export function stateText(t: Translate, exercise: Exercise, question: Question): string {
  const { rules, order } = exercise;
  const { kind, cell, caller } = question;
  const slots = slotsOf(t, exercise, question);
  if (kind === 'leave') return frontierText(t, exercise, question);
  if (kind === 'cost') return [t('traceCostHere', slots), t('traceCostToEnter', slots)].join(' ');
  const moves = question.moves.map((move) => moveText(t, exercise, move));
  return withoutEmpty([
    caller !== undefined && t('traceCaller', slots),
    rules.marking === 'cost' && t('traceCostHere', slots),
    moves.length > 0 ? t('traceWays', { ways: itemsText(t, moves) }) : t('traceNoWays'),
    !rules.order && t('traceOrderHere', { order: orderText(t, order(cell)) }),
  ]).join(' ');
}

/** The label of the button that answers `NOTHING`. */
export const nothingLabel = (t: Translate, { kind }: Question): string =>
  t(kind === 'call' ? 'traceReturn' : kind === 'leave' ? 'traceNoPath' : 'traceNoMore');

function answerKey({ rules }: Exercise, { kind, answer, caller, tried }: Question): StringKey {
  if (kind === 'cost') return 'traceDoesCost';
  if (answer === FOUND) return 'traceDoesFind';
  if (kind === 'join') return answer === NOTHING ? 'traceDoesStop' : 'traceDoesJoin';
  if (kind === 'call')
    return answer !== NOTHING ? 'traceDoesCall' : caller === undefined ? 'traceDoesEnd' : 'traceDoesReturn';
  if (answer === NOTHING) return 'traceDoesFail';
  return rules.marking === 'pop' && tried.has(cellOf(answer)!) ? 'traceDoesSkip' : 'traceDoesLeave';
}

/** The values that the feedback can quote about the cell that an answer names. */
function cellSlotsOf(t: Translate, exercise: Exercise, question: Question, answer: number) {
  const cell = question.kind === 'cost' ? undefined : cellOf(answer);
  const move = question.moves.find((move) => move.cell === cell);
  const entry = entryOf(exercise, question, cell);
  return {
    name: cell === undefined ? '' : placeName(t, exercise.grid, cell),
    side: move ? sideName(t, move.side) : '',
    offered: rounded(question.cost + (move?.cost ?? 0)),
    best: rounded(move?.best ?? 0),
    rank: tidy(entry?.rank ?? 0),
    h: tidy(entry?.estimate ?? 0),
  };
}

/** Why the answer was wrong, if it was, and then what the search does. */
export function feedbackText(t: Translate, exercise: Exercise, { question, given, mistake }: Answered): string {
  const { rules } = exercise;
  const [right, guess] = [question.answer, given].map((answer) => cellSlotsOf(t, exercise, question, answer));
  const terms = slotsOf(t, exercise, question);
  const slots = { ...terms, answer: right.name, total: rounded(terms.cost + terms.step) };
  const answer = t(answerKey(exercise, question), slots);
  if (!mistake) return t('traceRight', { answer });
  const reason = t(`traceWhy${mistake}`, {
    ...slots,
    given: given / rules.unit,
    goalTest: goalTestText(t, rules),
    guess: guess.name,
    guessed: guess.side,
    earlier: right.side,
    offered: guess.offered,
    best: guess.best,
    rank: rules.weight === 1 ? (rules.rank ?? '') : 'f',
    guessRank: guess.rank,
    answerRank: right.rank,
    guessH: guess.h,
    answerH: right.h,
  });
  return t('traceWrong', { reason, answer });
}
