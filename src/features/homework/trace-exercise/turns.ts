// What the student can do, and what is kept from them meanwhile.
import { cellAnswer, cellOf, isPossible } from '../../../judge/homework/trace/index.js';
import type { Cell } from '../../../core/maze/maze.js';
import { addAnswers, attemptOf, handIn } from '../attempt.js';
import type { Activity, Secret } from '../../../element/session/activity.js';
import { Command } from '../../../element/session/command.js';
import { attend, focusOn } from '../../../element/session/commands.js';
import { goTo } from '../../../element/session/player.js';
import type { State } from '../../../element/session/state.js';
import { looking, type Numbered, type Standing, standingOf } from './standing.js';

/** They hold while looking back too, since an earlier queue in its order would tell what leaves now. */
const SECRETS = new Set<Secret>(['solution', 'verdict', 'next', 'length']);

const look = (at: { showsRules?: boolean; slip?: number }) =>
  new Command('now', (state) =>
    looking.change({ during: attemptOf(state), showsRules: false, slip: undefined, ...at }),
  );

export const showRules = new Command('now', () => [look({ showsRules: true }), focusOn('[part~=begin-button]')]);

export const review = ({ number, question }: Numbered) =>
  new Command('loaded', () => [look({ slip: number }), goTo('solve', question.cursor)]);

/** Goes to the open question, or to the result, and puts the focus where the student acts next. */
export const catchUp = new Command('loaded', (state) => {
  const standing = standingOf(state);
  if (!standing) return;
  const { open, cursor } = standing;
  return [
    look({}),
    goTo('solve', cursor),
    attend({ spoken: undefined, cellCursor: state.cellCursor === undefined ? undefined : open?.cell }),
    focusOn(!open ? '.tracing .words' : open.kind === 'cost' ? '[part~=cost-field]' : '.stage'),
  ];
});

const handInIfFinished = new Command('prepared', (state) => {
  const standing = standingOf(state);
  return standing && handIn(standing.marking);
});

export const answer = (given: number) =>
  new Command('prepared', (state) => {
    const standing = standingOf(state);
    const isWelcome = standing?.scene === 'question' && isPossible(standing.exercise, standing.open!, given);
    return isWelcome && [addAnswers(given), catchUp, handInIfFinished];
  });

/** A frame is round the cell that a question is about, and a dotted one round a cell that was wrongly chosen. */
function marksOf({ scene, open, last, reviewed }: Standing): Activity['marks'] {
  const [question, answered] = scene === 'question' ? [open, last] : [reviewed?.question, reviewed];
  const mark = (kind: 'chosen' | 'wrong', cell: Cell | undefined) => (cell === undefined ? [] : [{ kind, cell }]);
  const subject =
    question?.kind === 'cost' ? question.joining : question?.kind === 'leave' ? undefined : question?.cell;
  const wrong = answered?.mistake && answered.question.kind !== 'cost' ? cellOf(answered.given) : undefined;
  return [...mark('chosen', subject), ...mark('wrong', wrong)];
}

export function tracingActivity(state: State): Partial<Activity> | undefined {
  const standing = standingOf(state);
  if (!standing) return undefined;
  const { open, scene, cursor } = standing;
  const marks = marksOf(standing);
  if (!open) return { marks };
  const takesCell = scene === 'question' && open.kind !== 'cost';
  return {
    limit: state.shown!.phase === 'solve' ? cursor : undefined,
    conceals: SECRETS,
    hand: takesCell ? { name: 'answer', takesArrows: true, choose: ({ cell }) => answer(cellAnswer(cell)) } : undefined,
    marks,
  };
}
