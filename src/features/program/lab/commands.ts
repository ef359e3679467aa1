import { writeJson } from '../../../core/formats/json.js';
import type { Step } from '../../../core/trace/steps.js';
import type { Grid } from '../../../core/maze/grid.js';
import { lend, loanOf } from '../temporary-maze.js';
import { Command } from '../../../element/session/command.js';
import { goTo } from '../../../element/session/player.js';
import type { State } from '../../../element/session/state.js';
import { hideSolution, stageRun } from '../commands.js';
import type { Sheet } from './marking.js';
import { lab } from './state.js';

export const loanOfTest = (state: State, maze: Grid) => loanOf(state, { text: writeJson(maze.plain), options: {} });

const isCall = (step: Step) => step.type === 'SOLVE_TRY' && step.from !== null;

/** Plays a run from the answers, which hold its moves but not its lines or variables. */
export const replayAnswers = ({ answers, runs, failures }: Sheet, index: number) =>
  new Command('loaded', (state) => {
    const { maze, steps, doubt } = runs[index];
    const loan = loanOfTest(state, maze);
    const played = { from: 'program' as const, steps, hasCalls: steps.some(isCall), isSure: !doubt };
    const fault = failures[index]?.finding;
    return [
      lab.change({ opened: { index, answers, maze: loan.recordings.maze, played } }),
      lend(loan),
      hideSolution,
      stageRun,
      goTo('solve', fault?.step ?? 0, !fault),
    ];
  });
