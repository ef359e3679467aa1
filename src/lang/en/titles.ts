// The algorithms' titles, the reasons that they give for a step, and what they need of a maze.
import { messageMaker } from '../message.js';

export const titles = {
  // Titles of the solvers.
  titleDfs: 'Depth-first search',
  titleDfsCallFirst: 'DFS, call first',
  titleDfsIterative: 'DFS, iterative',
  titleDfsShortest: 'DFS, shortest path',
  titleDfsUnmark: 'DFS, unmarking',
  titleAllPaths: 'All paths',
  titleIddfs: 'Iterative deepening',
  titleDfsStack: 'Depth-first search with a stack of cells',
  titleBfs: 'Breadth-first search',
  titleDijkstra: 'Dijkstra',
  titleAstar: 'A*',
  titleIdaStar: 'IDA*',
  titleJps: 'Jump point search',
  titleGreedy: 'Greedy best-first',
  titleDstarLite: 'D* Lite',
  titleBidirectionalBfs: 'Bidirectional BFS',
  titleWallFollower: 'Wall follower',
  titleDeadEndFill: 'Dead-end filling',

  // Titles of the generators.
  titleBacktracker: 'Recursive backtracker',
  titleScatter: 'Scattered walls',
  titlePrim: 'Prim',
  titleKruskal: 'Kruskal',
  titleWilson: 'Wilson',
  titleAldousBroder: 'Aldous-Broder',
  titleHuntAndKill: 'Hunt-and-kill',
  titleGrowingTree: 'Growing tree',
  titleEller: 'Eller',
  titleSidewinder: 'Sidewinder',
  titleBinaryTree: 'Binary tree',
  titleRecursiveDivision: 'Recursive division',

  // Titles of a walk exercise's replay.
  titleYourWalk: 'Your walk',
  titleStudentWalk: 'The student’s walk',

  // A reason follows the sentence that says what a step did.
  reasonFromOwnEnd: 'That is from its own end.',
  reasonLeftAfterFilling: 'With the dead ends filled, this is what is left.',
  reasonFaceSouth: 'Face south.',
  reasonHandOnWall: 'Once it has met a wall, the right hand stays on it.',
  reasonTouchesMaze: 'It touches the maze.',
  reasonRandomFrontierCell: 'Chance picked this cell of the frontier.',
  reasonSetsJoin: 'Their two sets become one.',
  reasonWouldMakeLoop: 'They are in one set, so opening it would make a loop.',
  reasonFirstCellOutside: 'It is the first cell not yet in the maze.',
  reasonRandomWalk: 'The walk goes at random until it meets the maze.',
  reasonLoopErased: 'The walk ran into itself, so its loop goes.',
  reasonWalkJoinsMaze: 'The walk has met the maze, and becomes part of it.',
  reasonAlreadyVisited: 'It is visited, so no wall is opened.',
  reasonNewCellReached: 'The wandering has reached a new cell.',
  reasonHunt: 'The hunt is for an unvisited cell beside the maze.',
  reasonNewestOrRandom: 'It grows from the newest cell, or from a random one.',
  reasonNoNeighborLeft: 'It has no unvisited neighbour left.',
  reasonSetNeedsWaySouth: 'Each set needs at least one way south.',
  reasonLastRow: 'In the last row, all sets must join.',
  reasonSetsJoinByChance: 'Their two sets join, by chance.',
  reasonSetsStayApart: 'They are in different sets, but a random choice keeps them apart.',
  reasonFrontierIsRun: 'Here the frontier is the run being carved.',
  reasonRunEnded: 'The run has ended, and one of its cells gets a way north.',
  reasonTopRow: 'The top row has no way north, so it always goes east.',
  reasonRunGoesEast: 'The run goes on east, by chance.',
  reasonRandomEarlierNeighbor: 'The cell links to one of its earlier neighbours, by chance.',
  reasonOnlyEarlierNeighbor: 'The cell has only one earlier neighbour, so there is no choice.',
  reasonSplitsRoom: 'It is part of a line that splits a room in two, but for one door.',

  // Why an algorithm cannot run.
  needsOneFloor: '{name} cannot do floors. Set levels to 1, or choose another algorithm.',
  needsRectangle:
    '{name} needs a whole rectangle of square cells: leave out shape and mask, or choose another algorithm.',
  needsStraightMoves: '{name} cannot move diagonally: leave out diagonals, or choose another algorithm.',
  needsMazeWithDiagonals:
    '{name} needs diagonal moves, which only square cells on one floor have: choose another algorithm, or another maze.',
  needsDiagonalMoves: '{name} needs diagonal moves: set diagonals to safe or any, or choose another algorithm.',
  needsPositiveCosts: 'dstar-lite needs every cost to be above 0. Choose dijkstra or astar.',
  heuristicNeedsSquares: 'The {heuristic} heuristic needs square cells: leave out heuristic, or choose euclidean.',
  heuristicThrew: 'The heuristic threw {error}',
} as const;

export const titleMessage = messageMaker(titles);
