// Runs listings in their own language, all in one process. Each run prints one line: the numbers that it noted.
import { execFile, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { ROOT_TWO, shifted, STEPS } from './diagonals.js';
import { allCells, toward } from './reference.js';

/** What `note` makes of a null. */
export const NOTHING = -1;

/** A maze as rows of numbers: start, goals, then for each cell its passages, neighbours, cost, estimate and place. */
export function tableOf(maze, estimateOf = () => 0) {
  const cells = allCells(maze);
  const ways = [...'NSEWUD'].slice(0, maze.levels > 1 ? 6 : 4);
  const around = (cell) =>
    maze.diagonals
      ? Object.values(STEPS).map((step) => shifted(maze, cell, step))
      : ways.map((way) => toward(maze, cell, way));
  return [
    [[maze.start], maze.goals],
    cells.map((cell) => maze.passages(cell)),
    cells.map((cell) => around(cell).map((next) => next ?? -1)),
    cells.map((cell) => [maze.cost(cell), estimateOf(cell), maze.position(cell).row, maze.position(cell).col]),
  ];
}

// Each of these reads `runs.txt`. A line is the number of a listing, a space, and a table.
// Where a listing returns a path, its cells are noted last.

const javascript = (listings) => `
let visited, goals, cameFrom, noted, open, near, numbers;
const passages = (cell) => [...open[cell]], around = (cell) => near[cell], outside = (cell) => cell < 0;
const neighbors = (cell) => near[cell].filter((next) => next >= 0), shuffled = (cells) => cells.reverse();
const wall = (prev, cell) => prev !== null && !open[prev].includes(cell);
const pathTo = (cell) => (cell === null ? [] : [...pathTo(cameFrom.get(cell)), cell]);
const cost = (cell) => numbers[cell][0], estimate = (cell) => numbers[cell][1];
const moveLength = (from, to) => ([2, 3].every((axis) => numbers[from][axis] !== numbers[to][axis]) ? ${ROOT_TWO} : 1);
const note = (...values) => noted.push(...values.map((value) => value ?? ${NOTHING})), openWall = note;
const entries = [${listings.map(({ code, entry }) => `(() => {\n${code}\nreturn ${entry}; })()`)}];
for (const line of require('node:fs').readFileSync('runs.txt', 'utf8').split('\\n')) {
  const [listing, table] = line.split(' ').map((text) => JSON.parse(text));
  [visited, goals, cameFrom, noted] = [new Set(), new Set(table[0][1]), new Map(), []];
  [, open, near, numbers] = table;
  const result = entries[listing](table[0][0][0]);
  if (Array.isArray(result)) note(...result);
  console.log(noted.join(' '));
}`;

const python = (listings) => `
import json
from collections import deque
from heapq import heappush, heappop
from itertools import count
def passages(cell): return list(opened[cell])
def around(cell): return near[cell]
def outside(cell): return cell < 0
def neighbors(cell): return [nxt for nxt in near[cell] if nxt >= 0]
def shuffled(cells): return cells[::-1]
def wall(prev, cell): return prev is not None and cell not in opened[prev]
def path_to(cell): return [] if cell is None else path_to(came_from[cell]) + [cell]
def cost(cell): return numbers[cell][0]
def estimate(cell): return numbers[cell][1]
def move_length(a, b): return ${ROOT_TWO} if all(numbers[a][axis] != numbers[b][axis] for axis in (2, 3)) else 1
def note(*values): noted.extend(${NOTHING} if value is None else value for value in values)
open_wall = note
${listings.map(({ code, entry }, index) => `def listing${index}():\n${code.replace(/^/gm, '    ')}\n    return ${entry}`).join('\n')}
for line in open('runs.txt'):
    listing, (((start,), goals), opened, near, numbers) = map(json.loads, line.split())
    visited, came_from, noted = set(), {}, []
    result = globals()[f'listing{listing}']()(start)
    if isinstance(result, list): note(*result)
    print(*noted)`;

function javaClass({ code, entry }, index) {
  const call = `${entry}(start${code.includes(`${entry}(Cell cell, Cell prev)`) ? ', null' : ''})`;
  const number = code.includes('double') ? 'double' : 'int';
  return `class Listing${index} extends Main {
    ${number} estimate(Cell cell) { return (${number}) table[3][cell.id()][1]; }
    Object run(Cell start) { ${code.includes(`void ${entry}`) ? `${call}; return null` : `return ${call}`}; }
    ${code}
  }`;
}

const java = (listings) => `
import java.nio.file.*;
import java.util.*;
public abstract class Main {
  record Cell(int id) {}
  double[][][] table;
  Set<Cell> visited = new HashSet<>(), goals;
  Map<Cell, Cell> cameFrom = new HashMap<>();
  StringBuilder noted = new StringBuilder();
  List<Cell> cells(double[] ids) { var cells = new ArrayList<Cell>(); for (var id : ids) cells.add(new Cell((int) id)); return cells; }
  List<Cell> passages(Cell cell) { return cells(table[1][cell.id()]); }
  List<Cell> around(Cell cell) { return cells(table[2][cell.id()]); }
  boolean outside(Cell cell) { return cell.id() < 0; }
  List<Cell> neighbors(Cell cell) { var near = around(cell); near.removeIf(this::outside); return near; }
  List<Cell> shuffled(List<Cell> cells) { Collections.reverse(cells); return cells; }
  boolean wall(Cell prev, Cell cell) { return prev != null && !passages(prev).contains(cell); }
  List<Cell> pathTo(Cell cell) { var path = new LinkedList<Cell>(); for (; cell != null; cell = cameFrom.get(cell)) path.push(cell); return path; }
  int cost(Cell cell) { return (int) table[3][cell.id()][0]; }
  double moveLength(Cell from, Cell to) { double[] a = table[3][from.id()], b = table[3][to.id()]; return a[2] != b[2] && a[3] != b[3] ? ${ROOT_TWO} : 1; }
  void note(Object... values) { for (var value : values) noted.append(value instanceof Cell cell ? (Object) cell.id() : value == null ? (Object) (${NOTHING}) : value).append(' '); }
  void openWall(Cell cell, Cell next) { note(cell, next); }
  abstract Object run(Cell start);
  static double[][] rows(String text) {
    return Arrays.stream(text.split("\\\\],\\\\[", -1))
      .map(row -> row.isEmpty() ? new double[0] : Arrays.stream(row.split(",")).mapToDouble(Double::parseDouble).toArray())
      .toArray(double[][]::new);
  }
  public static void main(String[] args) throws Exception {
    for (var line : Files.readAllLines(Path.of("runs.txt"))) {
      var parts = line.split(" ");
      var main = (Main) Class.forName("Listing" + parts[0]).getDeclaredConstructor().newInstance();
      var blocks = parts[1].substring(3, parts[1].length() - 3).split("\\\\]\\\\],\\\\[\\\\[", -1);
      main.table = Arrays.stream(blocks).map(Main::rows).toArray(double[][][]::new);
      main.goals = new HashSet<>(main.cells(main.table[0][1]));
      if (main.run(main.cells(main.table[0][0]).get(0)) instanceof List<?> path) main.note(path.toArray());
      System.out.println(main.noted);
    }
  }
}
${listings.map(javaClass).join('\n')}`;

const LANGUAGES = {
  javascript: { write: javascript, file: 'main.cjs', command: process.execPath, needs: process.execPath },
  python: { write: python, file: 'main.py', command: 'python3', needs: 'python3' },
  // The optimising compiler only slows so short a run.
  java: { write: java, file: 'Main.java', command: 'java', flags: ['-XX:TieredStopAtLevel=1'], needs: 'javac' },
};

export const isInstalled = (language) => spawnSync(LANGUAGES[language].needs, ['--version']).status === 0;

/** For each of the runs `{code, entry, table}`, the numbers that it noted. */
export async function runListings(language, runs) {
  const { write, file, command, flags = [] } = LANGUAGES[language];
  const listings = [...new Map(runs.map((run) => [run.code, run])).values()];
  const numberOf = new Map(listings.map(({ code }, index) => [code, index]));
  const input = runs.map(({ code, table }) => `${numberOf.get(code)} ${JSON.stringify(table)}`).join('\n');
  const folder = mkdtempSync(join(tmpdir(), 'maze-listing-'));
  try {
    writeFileSync(join(folder, file), write(listings));
    writeFileSync(join(folder, 'runs.txt'), input);
    const { stdout } = await promisify(execFile)(command, [...flags, file], { cwd: folder, maxBuffer: 2 ** 27 });
    return stdout.split(/\r?\n/, runs.length).map((line) => line.split(' ').filter(Boolean).map(Number));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
