// The test mazes of squares. Each is drawn once, and is also used with its rows and columns swapped.
import { setTiles } from '../../core/maze/edits.js';
import { Grid } from '../../core/maze/grid.js';
import { FORWARD_SIDES } from '../../core/maze/sides.js';
import type { Assignment } from './assignment.js';
import { cellsOf, transposed } from './grids.js';
import type { MazeFormat } from './maze-format.js';
import type { GroupName, TestMaze } from './test-plan.js';

/**
 * A slash ends a row, and a digit is a cost. Every group but `endsAnywhere` has square mazes and mazes from corner to
 * corner, because some formats allow no others. test/core/test-mazes.test.js lists the mistakes that each group shows.
 */
const DRAWINGS: Partial<Record<GroupName, string[]>> = {
  small: ['ST', 'S./#T', 'S.#/#.T', 'S#./###/..T'],
  openEdges: [
    'S#T',
    'S#./.#./.#T',
    'S../.##/.#T',
    'T#./.#./.#S',
    'S#./##./..T',
    'S#./.#./##./..T',
    'S.../###./.##./...T',
  ],
  wideAndTall: [
    'S.....T',
    'S.#...#./#...#..T',
    'S#...#...#.../.#.#.#.#.#.#./...#...#...#T',
    // This path passes (1, 10) and (11, 0), which a key such as `'' + row + col` takes for one cell.
    'S..........#/##########.#/...........#/.###########/.###########/.###########/.###########/.###########/.###########/.###########/.###########/...........T',
  ],
  endsAnywhere: ['T.#/#../..S', '.#.T/#..#/S.#.', '#.../.TS#/#..#', '..#./#S#T/.#..'],
  noPath: [
    'S.../.#../..##/..#T',
    'S.../.#../..#./..#T',
    'S#./##./..T',
    'S.#/.#./#.T',
    'S..#./.#.#./...#T',
    'S..#./.#.../...#T',
  ],
  everyDirection: ['S#.../.#.#./...#T', 'S#.../.#.#./...#./.###./##..T', '#.../..#./#T#./.##./S...'],
  loops: [
    'S...../...#../##.#../...#../#.#..#/.....T',
    'S....../#.##.#./..#..../#...#.#/.###.../..##..#/#.#.#.T',
    'S..###./##...../....##./..##.../#....#./.#....#/###...T',
    '#...#/...../.T##./.#..S/.....',
    '##T...#/...##../.#####./.##S.../.##.###/....###',
  ],
  costs: ['S31/442/21T', 'S121/9992/1919/151T', 'S2311/21141/5114T', 'S91T/4241/1111', 'T31S/1219'],
  diagonals: [
    'S./.T',
    'T./.S',
    '.T/S.',
    'S#/#T',
    '#T/S#',
    'T#/.S',
    '.T/S#',
    'S...#/#.##./.##../...#./.##.T',
    'S#..../..#.#./#.##../.#..#T',
    'S..../...#./####./..#../....T',
  ],
};

/** Where a move may cross any corner, the other mazes with loops have too many paths to try. */
const LOOPS_ACROSS_CORNERS = [
  'S#.##./#....#/.####./#.##.#/##..../#####T',
  'S.#..#/.#.##./#.##T#/##...#/.##.##',
  '#.####/#...#./.#.#../#..##./S..#T.',
];

/** A format without walls gets cells that cost this much in their place. */
const WALL_COST = '9';

function gridOf(drawn: string[][], { symbols, hasBorder, fixedEnds }: MazeFormat): Grid {
  const border = Number(hasBorder);
  const maze = new Grid(drawn.length + 2 * border, drawn[0].length + 2 * border, 1, !!symbols);
  const tiles = cellsOf(maze).map((cell) => {
    const { row, col } = maze.position(cell);
    const tile = drawn[row - border]?.[col - border] ?? '#';
    return tile === '#' && symbols && !symbols.wall ? WALL_COST : tile;
  });
  [maze.start, ...maze.goals] = ['S', 'T'].map((mark, end) => {
    const { row, col } = maze.position(tiles.indexOf(mark));
    // An end that is a gap in the border moves out into the border.
    const [gapRow, gapCol] = [row, col].map((at, axis) => {
      const [fixed, last] = [fixedEnds[end]?.[axis], [maze.rows, maze.cols][axis] - 1];
      return fixed === 0 && at === border ? 0 : fixed === -1 && at === last - border ? last : at;
    });
    const cell = maze.cellAt(gapRow, gapCol);
    tiles[cell] = mark;
    return cell;
  });
  tiles.forEach((tile, cell) => maze.setCost(cell, Number(tile) || 1));
  // Ends that cost the same would hide a search that pays for the cell that it leaves.
  if (maze.isWeighted()) maze.setCost(maze.goals[0], 2);
  if (symbols)
    setTiles(
      maze,
      Uint8Array.from(tiles, (tile) => Number(tile === '#')),
    );
  else {
    // Among thin walls, a tile of wall becomes a cell that is closed on all sides.
    for (const cell of cellsOf(maze)) {
      for (const side of FORWARD_SIDES) {
        const next = maze.beside(cell, side);
        if (next !== undefined) maze.setPassage(cell, side, tiles[cell] !== '#' && tiles[next] !== '#');
      }
    }
  }
  return maze;
}

/** Writes a drawing in the format, mirrored if that puts its ends where the format has them. */
function testOf(drawn: string[][], format: MazeFormat): TestMaze | undefined {
  for (const rows of [drawn, drawn.toReversed()]) {
    for (const mirrored of [rows, rows.map((row) => row.toReversed())]) {
      const test = format.writeExactly(gridOf(mirrored, format));
      if (test) return test;
    }
  }
  return undefined;
}

export function squareMazes(name: GroupName, format: MazeFormat, { minimizes, diagonals }: Assignment): TestMaze[] {
  const isLeftOut: Partial<Record<GroupName, boolean>> = {
    openEdges: format.hasBorder || !format.symbols,
    endsAnywhere: format.fixedEnds.every(Boolean),
    noPath: format.symbols && !format.symbols.wall,
    costs: !format.hasCosts || minimizes !== 'cost',
    diagonals: !diagonals,
  };
  if (isLeftOut[name]) return [];
  const drawings = name === 'loops' && diagonals === 'any' ? LOOPS_ACROSS_CORNERS : DRAWINGS[name];
  return (drawings ?? []).flatMap((drawing) => {
    const rows = drawing.split('/').map((row) => [...row]);
    return [rows, transposed(rows)].flatMap((drawn) => testOf(drawn, format) ?? []);
  });
}
