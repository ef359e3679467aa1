// The built-in algorithms by name alone, for code that must know them without loading them.

export const GENERATOR_NAMES = [
  'dfs',
  'scatter',
  'prim',
  'kruskal',
  'wilson',
  'aldous-broder',
  'hunt-and-kill',
  'growing-tree',
  'eller',
  'sidewinder',
  'binary-tree',
  'recursive-division',
] as const;
export type GeneratorName = (typeof GENERATOR_NAMES)[number];

export const SOLVER_NAMES = [
  'dfs',
  'dfs-call-first',
  'dfs-iterative',
  'dfs-shortest',
  'dfs-unmark',
  'all-paths',
  'iddfs',
  'dfs-stack',
  'bfs',
  'dijkstra',
  'astar',
  'ida-star',
  'jps',
  'greedy',
  'dstar-lite',
  'bidirectional-bfs',
  'wall-follower',
  'dead-end-fill',
] as const;
export type SolverName = (typeof SOLVER_NAMES)[number];
