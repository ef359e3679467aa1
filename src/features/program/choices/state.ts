// The student's choices about a run, and the clicks on the maze that correct its ends and walls.
import type { Role } from '../../../core/formats/symbol-key.js';
import type { Activity } from '../../../element/session/activity.js';
import { Command, Slice } from '../../../element/session/commands.js';
import type { State } from '../../../element/session/state.js';
import type { Choices, Question } from '../../../judge/program/analyze.js';
import type { OwnMaze, Pair } from '../../../judge/program/own-maze.js';
import { maySearch } from '../ask/need.js';
import { type AnalyzedRun, lastRunOf, panelState } from '../state.js';
import { type Answer, wallsIn } from './answers.js';

export type Tool = Exclude<Question, 'position'>;

interface ChoicesState {
  /** The newest comes first. */
  answers: readonly Answer[];
  /** The search that the student picked, and the names of all searches at the time. */
  search?: { index: number; names: string };
  keepsOwn?: boolean;
  tool?: Tool;
  /** A choice that the run controller has yet to apply. */
  request?: { run: AnalyzedRun; choices: Choices };
}

export const choicesState = new Slice<ChoicesState>({ answers: [] });

export const forgetChoices = choicesState.change({ answers: [], search: undefined, keepsOwn: false, tool: undefined });

/** A choice does not interrupt a run or a test, since it is about the run before. */
export const choose = (run: AnalyzedRun, choices: Choices) =>
  new Command('now', (state) => {
    const { busy } = panelState.of(state);
    return (!busy || busy.stage === 'reading') && choicesState.change({ request: { run, choices } });
  });

/** The place of an end that lies on a wall. Nothing is claimed about such a maze. */
export const endOnWall = ({ rows, roles, start, goals }: OwnMaze, end: Tool): Pair | undefined =>
  (end === 'start' ? [start] : end === 'goals' ? goals : []).find(([row, col]) => roles.get(rows[row][col]) === 'wall');

/** The maze comes first, since the position is easier to tell once the maze is right. */
export function questionOf(run: AnalyzedRun): Question | undefined {
  const { unsure, inferred, programRun, own, choices, need } = run;
  if (programRun.failure || (need && (need.hidesFindings || !maySearch(run)))) return undefined;
  if (unsure.includes('walls') && !choices.roles && !choices.start && !choices.goals) return 'walls';
  const end = (['start', 'goals'] as const).find((each) => unsure.includes(each) || (own && endOnWall(own, each)));
  if (end) return end;
  if (unsure.includes('walls')) return 'walls';
  return unsure.includes('position') && inferred.position?.names.length ? 'position' : undefined;
}

export const withWalls = ({ roles }: OwnMaze, walls: readonly string[]): Choices => ({
  roles: new Map(
    [...roles.keys()].map((symbol): [string, Role] => [symbol, walls.includes(symbol) ? 'wall' : 'floor']),
  ),
});

/** If the last floor symbol becomes a wall, the walls become floor. */
function withToggledWall(own: OwnMaze, symbol: string): Choices {
  const walls = wallsIn(own.roles);
  if (walls.includes(symbol)) return withWalls(own, walls.toSpliced(walls.indexOf(symbol), 1));
  const hasOtherFloor = [...own.roles].some(([each, role]) => role === 'floor' && each !== symbol);
  return withWalls(own, hasOtherFloor ? [...walls, symbol] : [symbol]);
}

/** The tool that the student picked, or else the one that answers the question. */
export function toolOf(state: State): Tool | undefined {
  const run = lastRunOf(state);
  const question = run && questionOf(run);
  return run?.own && (choicesState.of(state).tool ?? (question === 'position' ? undefined : question));
}

export function correctionActivity(state: State): Partial<Activity> | undefined {
  const [run, tool] = [lastRunOf(state), toolOf(state)];
  if (!run?.own || !tool) return undefined;
  const { own, maze } = run;
  const isPicked = choicesState.of(state).tool !== undefined;
  function choicesAt(place: Pair, isSecondary: boolean): Choices {
    const symbol = own.rows[place[0]][place[1]];
    if (tool === 'walls') return isPicked ? withToggledWall(own, symbol) : withWalls(own, [symbol]);
    if (tool === 'start') return { start: place };
    return { goals: [...own.goals.filter((goal) => isSecondary && String(goal) !== String(place)), place] };
  }
  return {
    pointerTool: {
      name: `own-${tool}`,
      takesArrows: isPicked,
      choose({ cell, isSecondary }) {
        const { row, col } = maze.position(cell);
        return choose(run, choicesAt([row, col], isSecondary));
      },
    },
  };
}
