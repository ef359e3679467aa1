// Shows a result code up to version 3, which holds the program's moves on five mazes.
import type { Step } from '../../../core/trace/steps.js';
import { Command } from '../../../element/session/commands.js';
import { goTo } from '../../../element/session/player.js';
import type { View } from '../../../element/view.js';
import type { OldResult } from '../../../judge/homework/program-exercise/result.js';
import { capitalized } from '../../../lang/phrase.js';
import { findingText } from '../findings.js';
import type { Row } from '../testing/result-text.js';
import { hideSolution, putRunOnTimeline } from '../timeline.js';
import { openStoredMaze } from './state.js';

const isCall = (step: Step) => step.type === 'SOLVE_TRY' && step.from !== null;

export const oldRows = ({ t, dispatch }: View, { runs, failures }: OldResult): Row[] =>
  runs.map(({ name, maze, steps, ambiguity }, row) => {
    const { kind, finding } = failures[row] ?? {};
    const unjudged = kind === 'ownMaze' ? 'labOwnMaze' : kind === 'unsure' ? 'labUnsure' : 'labNoSearch';
    const replay = { from: 'program' as const, steps, hasCalls: steps.some(isCall), isSure: !ambiguity };
    const open = new Command('loaded', () => [
      openStoredMaze(maze, { row, replay }),
      hideSolution,
      putRunOnTimeline,
      goTo('solve', finding?.step ?? 0, !finding),
    ]);
    return {
      title: t(`lab${capitalized(name)}`),
      detail: finding ? t('labFailed', { finding: findingText(t, maze, finding) }) : t(kind ? unjudged : 'labPassed'),
      mark: ambiguity ? 'open' : kind ? 'failed' : 'passed',
      open: () => dispatch(open),
    };
  });
