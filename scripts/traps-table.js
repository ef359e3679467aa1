// Prints the table of BFS against Dijkstra in docs/algorithms.md. It needs a build.
import { generateMaze, solveMaze } from '../dist/lib/entries/core.js';

const SEEDS = 100;
const mazes = Array.from({ length: SEEDS }, (_, index) =>
  generateMaze({ rows: 20, cols: 15, loops: 0.3, traps: 0.15, seed: index + 1 }),
);
const resultsOf = (solver) => mazes.map((maze) => ({ maze, ...solveMaze(maze, { solver }) }));
const results = { bfs: resultsOf('bfs'), dijkstra: resultsOf('dijkstra') };

const measures = [
  ({ path }) => path.length - 1,
  ({ cost }) => cost,
  ({ maze, path }) => path.filter((cell) => maze.cost(cell) > 1).length,
];
console.log('| solver | length | cost | traps crossed |\n| --- | --- | --- | --- |');
for (const [solver, runs] of Object.entries(results)) {
  const means = measures.map((measure) => (runs.reduce((sum, run) => sum + measure(run), 0) / SEEDS).toFixed(1));
  console.log(`| \`${solver}\` | ${means.join(' | ')} |`);
}
const cheaper = results.dijkstra.filter(({ cost }, index) => cost < results.bfs[index].cost).length;
console.log(`\nDijkstra's route is cheaper in ${cheaper} of ${SEEDS} mazes.`);
