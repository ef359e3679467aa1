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
  reasonFromOwnEnd: 'That is measured from S or T, whichever found it.',
  reasonLeftAfterFilling: 'This cell is still open after all dead ends were filled.',
  reasonFaceSouth: 'Face south.',
  reasonHandOnWall: 'After the search meets a wall, it keeps that wall on its right.',
  reasonTouchesMaze: 'It is next to a cell in the maze.',
  reasonRandomFrontierCell: 'This cell was chosen from the frontier at random.',
  reasonSetsJoin: 'Their two sets become one.',
  reasonWouldMakeLoop: 'The two cells are in the same set, so opening it would make a loop.',
  reasonFirstCellOutside: 'It is the first cell not yet in the maze.',
  reasonRandomWalk: 'The walk moves at random until it reaches the maze.',
  reasonLoopErased: 'The walk crossed itself, so the loop is erased.',
  reasonWalkJoinsMaze: 'The walk has reached the maze, and becomes part of it.',
  reasonAlreadyVisited: 'It is visited, so no wall is opened.',
  reasonNewCellReached: 'The random walk has reached an unvisited cell.',
  reasonHunt: 'The algorithm is looking for an unvisited cell next to the maze.',
  reasonNewestOrRandom: 'The maze grows from the newest frontier cell, or from a random one.',
  reasonNoNeighborLeft: 'It has no unvisited neighbour left.',
  reasonSetNeedsWaySouth: 'Each set needs at least one passage to the south.',
  reasonLastRow: 'In the last row, all sets must join.',
  reasonSetsJoinByChance: 'A random choice joins their two sets.',
  reasonSetsStayApart: 'They are in different sets, but a random choice keeps them apart.',
  reasonFrontierIsRun: 'Here the frontier is the current run: a group of joined cells in one row.',
  reasonRunEnded: 'The run has ended, so one of its cells gets a passage to the north.',
  reasonTopRow: 'The top row has no cells to the north, so it always carves east.',
  reasonRunGoesEast: 'A random choice continues the run to the east.',
  reasonRandomEarlierNeighbor: 'The cell is joined to one of its earlier neighbours, chosen at random.',
  reasonOnlyEarlierNeighbor: 'The cell has only one earlier neighbour, so there is no choice.',
  reasonSplitsRoom: 'It is part of a long wall with one door, which splits a room in two.',

  // Why an algorithm cannot run.
  needsOneFloor: '{name} works on one floor only. Set levels to 1, or choose another algorithm.',
  needsRectangle:
    '{name} needs a whole rectangle of square cells: leave out shape and mask, or choose another algorithm.',
  needsStraightMoves: '{name} cannot move diagonally: leave out diagonals, or choose another algorithm.',
  needsMazeWithDiagonals:
    '{name} needs diagonal moves, and those need square cells on one floor. Choose another algorithm or another maze.',
  needsDiagonalMoves: '{name} needs diagonal moves: set diagonals to safe or any, or choose another algorithm.',
  needsPositiveCosts: 'dstar-lite needs every cost to be above 0. Choose dijkstra or astar.',
  heuristicNeedsSquares: 'The {heuristic} heuristic needs square cells: leave out heuristic, or choose euclidean.',
  heuristicThrew: 'The heuristic threw {error}',
} as const;

export const titleMessage = messageMaker(titles);
