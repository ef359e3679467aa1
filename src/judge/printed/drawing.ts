// Reads a path that is shown by marks: on the maze redrawn, or in a matrix of 0 and 1.
import type { Grid } from '../../core/maze/grid.js';
import type { Cell } from '../../core/maze/maze.js';

const USUAL_MARK = /^(?:[*+@oOxXP•●·1-9]+|arrow|number)$/;
const MAX_GAPS = 2;
const MAX_SYMBOLS = 12;
/** A route that scores less than this is taken to be only the maze's own open cells. */
const MIN_FIT = 1.3;

/** The shortest way over marks to a goal. */
function routeOver(grid: Grid, marks: ReadonlySet<Cell>, ways: (cell: Cell) => Cell[]): Cell[] | undefined {
  const parents = new Map<Cell, Cell | undefined>([[grid.start, undefined]]);
  for (const cell of parents.keys()) {
    if (grid.isGoal(cell)) {
      const route: Cell[] = [];
      for (let at: Cell | undefined = cell; at !== undefined; at = parents.get(at)) route.push(at);
      return route.reverse();
    }
    for (const next of ways(cell))
      if (!parents.has(next) && (marks.has(next) || grid.isGoal(next))) parents.set(next, cell);
  }
  return undefined;
}

/** Tries to use every mark, by taking first the mark with the fewest onward moves. The route may jump a gap or two. */
function routeThroughAll(grid: Grid, marks: ReadonlySet<Cell>): Cell[] {
  const [route, left] = [[grid.start], new Set(marks)];
  const onward = (cell: Cell) => grid.passages(cell).filter((next) => left.has(next));
  const waysOn = (cell: Cell) =>
    onward(cell).length + (grid.passages(cell).some((next) => grid.isGoal(next)) ? 1.5 : 0);
  const least = (cells: Cell[], measure: (cell: Cell) => number) =>
    cells.reduce((best, cell) => (measure(cell) < measure(best) ? cell : best));
  for (let gaps = 0, cell = grid.start; left.size > 0; route.push(cell)) {
    const from = cell;
    if (onward(from).length > 0) cell = least(onward(from), waysOn);
    else if (gaps++ < MAX_GAPS) cell = least([...left], (mark) => grid.distance(from, mark));
    else break;
    left.delete(cell);
  }
  const goal = grid.neighbors(route.at(-1)!).find((cell) => grid.isGoal(cell));
  return goal === undefined ? route : [...route, goal];
}

function routeOf(grid: Grid, marks: ReadonlySet<Cell>): { route: Cell[]; isLegal: boolean } {
  const fullRoute = routeThroughAll(grid, marks);
  const isWhole = fullRoute.length === marks.size + 2 && grid.isGoal(fullRoute.at(-1)!);
  if (isWhole && fullRoute.every((cell, index) => index === 0 || grid.passages(cell).includes(fullRoute[index - 1]))) {
    return { route: fullRoute, isLegal: true };
  }
  const legal = routeOver(grid, marks, (cell) => grid.passages(cell));
  return {
    route: legal ?? routeOver(grid, marks, (cell) => grid.neighbors(cell)) ?? fullRoute,
    isLegal: Boolean(legal),
  };
}

/** The cells between the ends, by symbol. Arrows are one symbol, and so are the numbers of a counted path. */
function groupsOf(grid: Grid, symbols: readonly string[]): Map<string, Set<Cell>> {
  const isCounted = symbols.includes('3') && symbols.includes('4');
  const groups = new Map<string, Set<Cell>>();
  for (const [cell, symbol] of symbols.entries()) {
    if (!symbol || grid.isEnd(cell)) continue;
    const name = /^[↑↓→←^v<>]$/.test(symbol) ? 'arrow' : isCounted && Number(symbol) > 0 ? 'number' : symbol;
    groups.set(name, (groups.get(name) ?? new Set()).add(cell));
  }
  return groups;
}

export function drawnPath(grid: Grid, lines: readonly string[]): { route: Cell[]; line: number } | undefined {
  let [walls, open] = [0, 0];
  for (let cell = 0; cell < grid.cellCount; cell++) {
    if (grid.isSolid(cell)) walls++;
    else if (!grid.isEnd(cell)) open++;
  }
  let best: { route: Cell[]; line: number; fit: number } | undefined;
  for (const { symbols, line } of tablesIn(grid, lines)) {
    const groups = groupsOf(grid, symbols);
    for (const [symbol, marks] of groups.size > MAX_SYMBOLS ? [] : groups) {
      const onWalls = [...marks].filter((cell) => grid.isSolid(cell)).length;
      if (onWalls > 1 && onWalls > walls / 2) continue;
      const { route, isLegal } = routeOf(grid, marks);
      const used = route.filter((cell) => marks.has(cell)).length / marks.size;
      const isUsual = USUAL_MARK.test(symbol);
      const isPlainMaze = marks.size === open && onWalls === 0 && (used < 1 || !isUsual);
      if (isPlainMaze || onWalls === marks.size || (!isLegal && !isUsual && !grid.isGoal(route.at(-1)!))) continue;
      const fit = 2 * used + (isLegal ? 0.6 : 0) + (isUsual ? 0.7 : 0);
      if (fit > (best?.fit ?? MIN_FIT)) best = { route, line, fit };
    }
  }
  return best;
}

interface Table {
  /** There is one symbol for each cell. */
  symbols: string[];
  /** The line of the table's last row, counted from 1. */
  line: number;
}

/** A program that animates prints many pictures, of which the last ones count. */
const MAX_TABLES = 6;

const isProse = (line: string) =>
  /[:=] |:$/.test(line) ||
  (line.match(/[a-z]{3,}/g) ?? []).some((word) => new Set(word).size > 2 && /[aeiu]/.test(word));

function fieldsOf(line: string): string[] {
  const inside = line.replace(/^[\s[{]+|[\]},;\s]+$/g, '');
  return inside.includes(',') ? inside.split(',').map((field) => field.replace(/['"\s]/g, '')) : inside.split(/\s+/);
}

/** Rows cut into `width` symbols each: at separators, or else into equal parts. */
function cut(rows: readonly string[], width: number): string[][] | undefined {
  const fields = rows.map(fieldsOf);
  if (fields.every((row) => row.length === width)) return fields;
  const letters = rows.map((row) => [...row]);
  const longest = letters.reduce((most, row) => Math.max(most, row.length), 0);
  const size = Math.ceil(longest / width);
  if (size > 4 || longest <= size * (width - 1)) return undefined;
  return letters.map((row) =>
    Array.from({ length: width }, (_, col) =>
      row
        .slice(col * size, (col + 1) * size)
        .join('')
        .trim(),
    ),
  );
}

/** Rows of a drawing such as "+--+", whose walls are one character thick. */
function cutBetweenWalls(rows: readonly string[], cols: number): string[] | undefined {
  const size = (rows[0].length - 1) / cols;
  if (!Number.isInteger(size) || size < 2) return undefined;
  const inside = (row: string) =>
    Array.from({ length: cols }, (_, col) => row.slice(col * size + 1, (col + 1) * size).trim());
  return rows.filter((_, index) => index % 2 === 1).flatMap(inside);
}

/** Finds the blocks of printed lines that draw a table of the maze's size. */
function tablesIn(grid: Grid, lines: readonly string[]): Table[] {
  const { rows, cols } = grid;
  const isCell = (_: string, place: number) => grid.cellAt(Math.floor(place / cols), place % cols) >= 0;
  const odd = <Item>(items: Item[]) => items.filter((_, index) => index % 2 === 1);
  const layouts: [height: number, read: (block: string[]) => string[] | undefined][] = [
    [rows, (block) => cut(block, cols)?.flat()],
    [
      rows + 2,
      (block) =>
        cut(block, cols + 2)
          ?.slice(1, -1)
          .flatMap((row) => row.slice(1, -1)),
    ],
    [2 * rows + 1, (block) => cutBetweenWalls(block, cols) ?? odd(cut(block, 2 * cols + 1) ?? []).flatMap(odd)],
  ];

  const tables: Table[] = [];
  for (let end = lines.length; end > 0 && tables.length < MAX_TABLES; end--) {
    let begin = end;
    while (begin > 0 && lines[begin - 1].trim() && !isProse(lines[begin - 1])) begin--;
    const height = end - begin;
    // A block is one drawing, or several with no line between them. Otherwise it has a row of numbers or a border at
    // one end.
    const exact = layouts.filter(([tall]) => height > 0 && height % tall === 0);
    for (const [tall, read] of exact.length > 0 ? exact : layouts.filter(([tall]) => tall < height)) {
      for (const last of exact.length > 0 ? [end] : [end, begin + tall]) {
        const block = lines.slice(last - tall, last);
        const indent = block.reduce((least, row) => Math.min(least, row.search(/\S/)), Infinity);
        const symbols = read(block.map((row) => row.slice(indent))) ?? read(block);
        if (symbols?.length === rows * cols * grid.levels) tables.push({ symbols: symbols.filter(isCell), line: last });
      }
    }
    end = Math.min(end, begin + 1);
  }
  return tables;
}
