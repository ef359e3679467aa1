// Runs a listing in its own language. Each program prints one line of noted cells for each maze.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { allCells, toward } from './reference.js';

/** A maze as rows of numbers: start, goals, then for each cell its passages, neighbours, cost and estimate. */
function tableOf(maze) {
  const cells = allCells(maze);
  const ways = [...'NSEWUD'].slice(0, maze.levels > 1 ? 6 : 4);
  const moves = (cell, goal) =>
    ['row', 'col', 'level'].reduce(
      (sum, axis) => sum + Math.abs(maze.position(cell)[axis] - maze.position(goal)[axis]),
      0,
    );
  return [
    [[maze.start], maze.goals],
    cells.map((cell) => maze.passages(cell)),
    cells.map((cell) => ways.map((way) => toward(maze, cell, way) ?? -1)),
    cells.map((cell) => [maze.cost(cell), Math.min(...maze.goals.map((goal) => moves(cell, goal)))]),
  ];
}

const javascript = (code, entry, tables) => `
for (const [[[start], ends], open, near, numbers] of ${JSON.stringify(tables)}) {
  const [visited, goals, cameFrom, noted] = [new Set(), new Set(ends), new Map(), []];
  const passages = (cell) => [...open[cell]], around = (cell) => near[cell], outside = (cell) => cell < 0;
  const neighbors = (cell) => near[cell].filter((next) => next >= 0), shuffled = (cells) => cells.reverse();
  const wall = (prev, cell) => prev !== null && !open[prev].includes(cell), pathTo = (cell) => [cell];
  const cost = (cell) => numbers[cell][0], estimate = (cell) => numbers[cell][1];
  const note = (cell) => noted.push(cell), openWall = (cell, next) => noted.push(cell, next);
  ${code}
  ${entry}(start);
  console.log(noted.join(' '));
}`;

const python = (code, entry, tables) => `
from collections import deque
from heapq import heappush, heappop
from itertools import count
def passages(cell): return list(opened[cell])
def around(cell): return near[cell]
def outside(cell): return cell < 0
def neighbors(cell): return [nxt for nxt in near[cell] if nxt >= 0]
def shuffled(cells): return cells[::-1]
def wall(prev, cell): return prev is not None and cell not in opened[prev]
def path_to(cell): return [cell]
def cost(cell): return numbers[cell][0]
def estimate(cell): return numbers[cell][1]
def note(cell): noted.append(cell)
def open_wall(cell, nxt): noted.extend([cell, nxt])
${code}
for ((start,), goals), opened, near, numbers in ${JSON.stringify(tables)}:
    visited, came_from, noted = set(), {}, []
    ${entry}(start)
    print(*noted)`;

const java = (code, entry, tables) => `
import java.util.*;
public class Main {
  record Cell(int id) {}
  int[][][] table;
  Set<Cell> visited = new HashSet<>(), goals;
  Map<Cell, Cell> cameFrom = new HashMap<>();
  List<Cell> cells(int[] ids) { return new ArrayList<>(Arrays.stream(ids).mapToObj(Cell::new).toList()); }
  List<Cell> passages(Cell cell) { return cells(table[1][cell.id()]); }
  List<Cell> around(Cell cell) { return cells(table[2][cell.id()]); }
  boolean outside(Cell cell) { return cell.id() < 0; }
  List<Cell> neighbors(Cell cell) { var near = around(cell); near.removeIf(this::outside); return near; }
  List<Cell> shuffled(List<Cell> cells) { Collections.reverse(cells); return cells; }
  boolean wall(Cell prev, Cell cell) { return prev != null && !passages(prev).contains(cell); }
  List<Cell> pathTo(Cell cell) { return List.of(cell); }
  int cost(Cell cell) { return table[3][cell.id()][0]; }
  int estimate(Cell cell) { return table[3][cell.id()][1]; }
  void note(Cell cell) { System.out.print(cell.id() + " "); }
  void openWall(Cell cell, Cell next) { note(cell); note(next); }
  ${code}
  static void run(int[][][] table) {
    var main = new Main();
    main.table = table;
    main.goals = new HashSet<>(main.cells(table[0][1]));
    main.${entry}(new Cell(table[0][0][0])${code.includes('Cell prev') ? ', null' : ''});
    System.out.println();
  }
  public static void main(String[] args) {
    ${tables.map((table) => `run(new int[][][] ${JSON.stringify(table).replaceAll('[', '{').replaceAll(']', '}')});`).join('\n')}
  }
}`;

const LANGUAGES = {
  javascript: { write: javascript, file: 'main.js', command: process.execPath, needs: process.execPath },
  python: { write: python, file: 'main.py', command: 'python3', needs: 'python3' },
  java: { write: java, file: 'Main.java', command: 'java', needs: 'javac' },
};

export const isInstalled = (language) => spawnSync(LANGUAGES[language].needs, ['--version']).status === 0;

export function runListing(language, code, entry, mazes) {
  const { write, file, command } = LANGUAGES[language];
  const folder = mkdtempSync(join(tmpdir(), 'maze-listing-'));
  try {
    writeFileSync(join(folder, file), write(code, entry, mazes.map(tableOf)));
    const lines = execFileSync(command, [file], { cwd: folder, encoding: 'utf8' }).trim().split('\n');
    return lines.map((line) => line.trim().split(' ').map(Number));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
