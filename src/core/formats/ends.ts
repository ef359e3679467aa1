// Where a maze that was read starts and ends: the first rule that applies.
import { MazeError } from '../errors.js';
import { endCells } from '../maze/ends.js';
import type { Cell } from '../maze/maze.js';
import { type Draft, fault, type ParseOptions } from './draft.js';

export function settleEnds(
  { grid, starts, goals: marked, gaps, hasWalledCorners }: Draft,
  options: ParseOptions,
): void {
  if (starts.length > 1 && options.start == null) {
    throw fault(
      starts[1].place(),
      `this is a second start (the first: ${starts[0].place().toLowerCase()}). Remove one, or set start.`,
      'ambiguous-maze',
    );
  }
  let start = endCells(grid, options, 'start').at(0) ?? starts.at(0)?.cell;
  let goals = endCells(grid, options, 'goal');
  if (goals.length === 0) goals = [...new Set(marked.map(({ cell }) => cell))];

  if (start === undefined && goals.length === 0) {
    if (gaps.length === 2) [start, ...goals] = gaps;
  } else if (start === undefined) {
    const taken = new Set(goals);
    const others = gaps.filter((gap) => !taken.has(gap));
    if (others.length === 1) [start] = others;
  } else if (goals.length === 0 && starts.length > 0 && hasWalledCorners) {
    goals = gaps.filter((gap) => gap !== start && gap !== starts[0].cell);
  }

  const firstOpen = (from: Cell, step: number): Cell => {
    for (let cell = from; cell >= 0 && cell < grid.cellCount; cell += step) if (!grid.isSolid(cell)) return cell;
    throw new MazeError('bad-maze', 'Every cell of this maze is wall. Name the wall symbol in wall-symbols.');
  };
  grid.start = start ?? firstOpen(0, 1);
  grid.goals = goals.length > 0 ? goals : [firstOpen(grid.cellCount - 1, -1)];
}
