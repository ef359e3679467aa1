// The rules of the walk exercise, in which a student sees only the cells that they have visited.
import { featureErrorMessage } from '../../lang/en/feature-errors.js';
import { grouped } from '../../lang/message.js';
import { MazeError } from '../../core/errors.js';
import type { Grid } from '../../core/maze/grid.js';
import type { Cell } from '../../core/maze/maze.js';
import type { Side } from '../../core/maze/sides.js';
import type { MarkFunction, Marking, MarkedMistake } from './attempt.js';

/** The answer "There is no path". Any other answer is the `Side` that the student moved through. */
export const NO_PATH = 6;
export const WALK_POINTS = 10;
const MAX_CELLS = 1024;

export type WalkMistakeKind = 'Retraced' | 'EarlyNoPath' | 'OutOfMoves';

/**
 * Enough moves to walk every possible passage twice. The limit ignores the walls, so that it reveals nothing about
 * them.
 */
function moveLimitOf(maze: Grid): number {
  let sides = 0;
  for (let cell = 0; cell < maze.cellCount; cell++) sides += maze.sidesAt(cell).length;
  return sides;
}

export const tooLargeToWalk = ({ cellCount }: Grid): MazeError | undefined =>
  cellCount > MAX_CELLS
    ? new MazeError(
        'too-large',
        featureErrorMessage('walkMazeTooLarge', { limit: grouped(MAX_CELLS), count: grouped(cellCount) }),
      )
    : undefined;

/**
 * A student's walk, replayed from their answers. Only what the student could have known costs points. Depth-first
 * search walks no passage more than twice, whichever way it turns at a fork. So walking a passage a third time is a
 * mistake, and entering a dead end is not.
 */
export class Walk {
  /** Every cell stood on, in order, from the start. */
  readonly trail: Cell[];
  readonly seen: Set<Cell>;
  readonly mistakes: (MarkedMistake & { kind: WalkMistakeKind })[] = [];
  ending: 'goal' | 'no-path' | 'out-of-moves' | undefined;
  /** A claim that there is no path counts as a move. */
  answerCount = 0;
  /** The last move was along a passage already walked twice. */
  isRetracing = false;
  readonly moveLimit: number;
  readonly #crossings = new Map<number, number>();

  constructor(
    readonly maze: Grid,
    answers: readonly number[],
  ) {
    const refusal = tooLargeToWalk(maze);
    if (refusal) throw refusal;
    this.moveLimit = moveLimitOf(maze);
    this.trail = [maze.start];
    this.seen = new Set(this.trail);
    if (maze.isGoal(maze.start)) this.ending = 'goal';
    for (const answer of answers) this.#applyAnswer(answer);
  }

  get here(): Cell {
    return this.trail[this.trail.length - 1];
  }

  get points(): number {
    return Math.max(0, WALK_POINTS - this.mistakes.length);
  }

  /** The points count only once the student has reached the goal, or has rightly said that there is no path. */
  get marking(): Marking {
    const { ending, mistakes } = this;
    const score = ending === 'goal' || ending === 'no-path' ? this.points : 0;
    return { score, outOf: WALK_POINTS, isFinished: ending !== undefined, mistakes };
  }

  /** How often the passage between two adjacent cells has been walked, either way. */
  crossings(one: Cell, other: Cell): number {
    return this.#crossings.get(this.#passage(one, other)) ?? 0;
  }

  #passage(one: Cell, other: Cell): number {
    return Math.min(one, other) * this.maze.cellCount + Math.max(one, other);
  }

  #applyAnswer(answer: number): void {
    const isMove = this.maze.sides.includes(answer) && this.maze.isOpen(this.here, answer);
    this.answerCount++;
    if (this.ending || !(isMove || answer === NO_PATH))
      throw new MazeError('bad-option', featureErrorMessage('walkMoveImpossible', { move: this.answerCount }));
    if (isMove) this.#move(answer);
    else if (this.#mayHavePath()) this.#addMistake('EarlyNoPath');
    else this.ending = 'no-path';
    if (this.ending || this.answerCount < this.moveLimit) return;
    this.ending = 'out-of-moves';
    this.#addMistake('OutOfMoves');
  }

  #move(side: Side): void {
    const next = this.maze.across(this.here, side);
    const count = this.crossings(this.here, next) + 1;
    this.#crossings.set(this.#passage(this.here, next), count);
    // One wrong turn into a long corridor is one mistake.
    if (count > 2 && !this.isRetracing) this.#addMistake('Retraced');
    this.isRetracing = count > 2;
    this.trail.push(next);
    this.seen.add(next);
    if (this.maze.isGoal(next)) this.ending = 'goal';
  }

  #addMistake(kind: WalkMistakeKind): void {
    this.mistakes.push({ kind, question: this.answerCount });
  }

  /** Whether a path could still exist, given the walls seen so far. */
  #mayHavePath(): boolean {
    const { seen } = this;
    // Only between tiles can a diagonal move lead where two straight ones cannot.
    const maze = this.maze.tiled && this.maze.diagonals === 'any' ? this.maze : this.maze.plain;
    const isSeenWall = (cell: Cell) => maze.isSolid(cell) && maze.neighbors(cell).some((near) => seen.has(near));
    const reached = new Set(seen);
    for (const cell of reached) {
      if (maze.isGoal(cell)) return true;
      for (const next of seen.has(cell) ? maze.passages(cell) : maze.neighbors(cell))
        if (!isSeenWall(next)) reached.add(next);
    }
    return false;
  }
}

export const markWalk: MarkFunction = ({ maze }, answers) => new Walk(maze, answers).marking;
