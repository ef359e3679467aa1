import type { Grid } from '../../core/maze/grid.js';
import type { Cell, Position } from '../../core/maze/maze.js';
import type { Step } from '../../core/trace/steps.js';
import { cellOf, isSame } from '../positions.js';
import type { PrintedEvent } from './events.js';

/** Turns what was printed into steps, each with the line that it came from. */
export class StepWriter {
  readonly steps: Step[] = [];
  readonly lines: number[] = [];
  hasCalls = false;
  readonly #stack: Cell[] = [];
  /** How often each cell is on the stack. */
  readonly #open = new Map<Cell, number>();
  /** Whether every return is printed. If so, each move is from the top of the stack. */
  #printsEveryReturn = false;
  #last: Cell | null = null;
  #line = 1;

  constructor(private readonly grid: Grid) {}

  add(step: Step, line = this.#line): void {
    this.steps.push(step);
    this.lines.push((this.#line = line));
  }

  search(events: readonly PrintedEvent<Position>[]): void {
    const isReturn = (event?: PrintedEvent<Position>) => /back|true/.test(event?.verb ?? '');
    this.hasCalls = events.some(isReturn);
    this.#printsEveryReturn = events.some((event, index) => {
      const before = events[index - 1];
      return isReturn(event) && isReturn(before) && event.place && before.place && !isSame(event.place, before.place);
    });
    for (const event of events) this.#write(event);
  }

  /** Writes the steps of a trace that has only a path. The cells of the path are then also the cells tried. */
  walk(path: readonly PrintedEvent<Position>[]): void {
    for (const { place, line } of path) {
      this.#line = line;
      const cell = cellOf(this.grid, place!);
      if (cell === undefined) this.#outside(place!);
      else if (cell !== this.#last) this.#try(cell, this.#last);
    }
  }

  answer(path: readonly PrintedEvent<Position>[]): void {
    const cells = path.map(({ place }) => cellOf(this.grid, place!));
    const outside = path[cells.indexOf(undefined)];
    if (!outside) return this.add({ type: 'SOLVE_PATH', cells: cells as Cell[] }, path.at(-1)!.line);
    this.#line = outside.line;
    if (!this.steps.some(({ type }) => type === 'SOLVE_OUTSIDE')) this.#outside(outside.place!);
  }

  #write({ verb, place, line, limit = 0 }: PrintedEvent<Position>): void {
    this.#line = line;
    const cell = place && cellOf(this.grid, place);
    const top = this.#stack.at(-1);
    if (verb === 'round') return this.add({ type: 'SOLVE_ROUND', limit });
    if (verb === 'stop') return this.add({ type: 'SOLVE_STOP' });
    if (verb === 'all-true') return this.#unwind(undefined, 'SOLVE_RETURN');
    if (!place) return verb === 'back' ? this.#leave('BACKTRACK') : undefined;
    if (verb === 'probe') return this.#refuse(place, cell);
    if (cell === undefined) return verb === 'visit' ? this.#outside(place) : undefined;

    switch (verb) {
      case 'visit':
        return this.#visit(cell);
      case 'add':
        return this.add({ type: 'SOLVE_ENQUEUE', cell, from: this.#last });
      case 'fill':
        return this.add({ type: 'SOLVE_FILL', cell });
      case 'circle':
        return this.add({ type: 'SOLVE_CIRCLE', cell });
      case 'cutoff':
        return this.add({ type: 'SOLVE_CUTOFF', cell, from: top ?? cell });
    }
    if (!this.#open.get(cell)) return;
    // "Back" names either the cell that is left or the one returned to.
    const type = verb === 'true' ? 'SOLVE_RETURN' : 'BACKTRACK';
    this.#unwind(cell, type);
    if (verb === 'true' || (verb === 'back' && cell === top)) this.#leave(type);
  }

  #visit(cell: Cell): void {
    if (!this.hasCalls) return this.#try(cell, null);
    const top = this.#stack.at(-1);
    if (cell === top) return;
    const ways = this.grid.passages(cell);
    if (
      top !== undefined &&
      !this.#printsEveryReturn &&
      !ways.includes(top) &&
      ways.some((way) => this.#open.get(way))
    ) {
      while (!ways.includes(this.#stack.at(-1)!)) this.#leave('BACKTRACK');
    }
    // A program may say nothing of the start.
    if (this.#last === null && ways.includes(this.grid.start)) this.#visit(this.grid.start);
    this.#try(cell, this.#stack.at(-1) ?? null);
    this.#stack.push(cell);
    this.#open.set(cell, (this.#open.get(cell) ?? 0) + 1);
  }

  #try(cell: Cell, from: Cell | null): void {
    this.add({ type: 'SOLVE_TRY', cell, from });
    this.#last = cell;
  }

  #leave(type: 'BACKTRACK' | 'SOLVE_RETURN'): void {
    const cell = this.#stack.pop();
    if (cell === undefined) return;
    this.#open.set(cell, this.#open.get(cell)! - 1);
    this.add({ type, cell });
  }

  #unwind(to: Cell | undefined, type: 'BACKTRACK' | 'SOLVE_RETURN'): void {
    while (this.#stack.at(-1) !== to) this.#leave(type);
  }

  #outside({ row, col }: Position): void {
    this.add({ type: 'SOLVE_OUTSIDE', from: this.#stack.at(-1) ?? this.#last, row, col });
  }

  /** Writes a refused move, but only if it is clear from which cell the move was tested. */
  #refuse(place: Position, cell: Cell | undefined): void {
    const from = this.#stack.at(-1) ?? this.#last;
    if (from === null) return;
    const side = this.grid.sidesAt(from).find((each) => isSame(this.grid.beyond(from, each), place));
    if (side === undefined) return;
    const reason = cell === undefined ? 'outside' : this.grid.isOpen(from, side) ? 'visited' : 'wall';
    this.add({ type: 'SOLVE_REFUSE', from, direction: this.grid.directionOf(side), reason });
  }
}
