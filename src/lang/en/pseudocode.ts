// The lines of the algorithms' pseudocode.

export const pseudocode = {
  // dfs, and lines that several listings share.
  defineSolveCell: 'solve(cell):',
  markCellVisited: 'mark cell visited',
  ifGoalReturnTrue: 'if cell is the goal: return true',
  forEachPassage: 'for each passage from cell to next:',
  ifNextIsNotVisited: 'if next is not visited:',
  ifSolveNext: 'if solve(next):',
  returnTrue: 'return true',
  unmarkCell: 'unmark cell',
  returnFalse: 'return false',
  returnNothing: 'return',
  repeatForever: 'repeat:',
  elseBranch: 'else:',

  // dfs-call-first
  ifOutsideReturnFalse: 'if cell is outside: return false',
  ifWallReturnFalse: 'if a wall blocks it: return false',
  ifVisitedReturnFalse: 'if cell is visited: return false',
  forEachDirection: 'for each direction, leading to next:',
  ifSolveNextReturnTrue: 'if solve(next): return true',

  // dfs-iterative
  defineSolveStart: 'solve(start):',
  markStartAndPushFrame: 'mark start visited, and push its frame',
  whileStackIsNotEmpty: 'while the stack is not empty:',
  cellOfTopFrame: "cell = the top frame's cell",
  ifGoalLeaveLoop: 'if cell is the goal: exit the loop',
  nextPassageOfFrame: "next = the frame's next passage",
  ifNonePopFrame: 'if there is none: pop the frame',
  elseIfNextIsNotVisited: 'else if next is not visited:',
  markNextAndPushFrame: 'mark next visited, push its frame',
  forEachCellOnStack: 'for each cell left on the stack:',
  addToPathAndPop: 'add cell to the path, and pop it',
  returnPathReversed: 'return the path, reversed',

  // dfs-shortest
  defineSolveCellDepth: 'solve(cell, depth):',
  ifNotShallowerReturn: 'if best[cell] <= depth: return',
  setBestDepth: 'best[cell] = depth',
  ifCellIsGoal: 'if cell is the goal:',
  keepPathIfShortest: 'save this path if shortest; return',
  forEachPassageOnward: 'for each passage forward to next:',
  solveNextDeeper: 'solve(next, depth + 1)',
  answerIsPathKept: 'the answer is the saved path',

  // all-paths
  ifGoalKeepPath: 'if cell is the goal: save this path',
  elseForEachPassage: 'else for each passage from cell to next:',
  solveNext: 'solve(next)',
  answerIsShortestPathKept: 'the answer is the shortest one saved',

  // iddfs
  defineSolveCellMoves: 'solve(cell, moves):',
  ifMovesOverLimitCutOff: 'if moves > limit: cut off, return false',
  ifSolveNextWithMoves: 'if solve(next, moves + 1):',
  defineSearchStart: 'search(start):',
  setLimitToZero: 'limit = 0',
  repeatInRounds: 'repeat, in rounds:',
  ifSolveStartReturnTrue: 'if solve(start, 0): return true',
  ifNothingCutOffReturnFalse: 'if nothing was cut off: return false',
  raiseLimitByOne: 'limit = limit + 1',

  // ida-star. Here and below, {h} is "h" and {factor} is empty. With a weight of 2, they are "2 * h" and "2 * ".
  defineSolveCellCost: 'solve(cell, g):',
  setF: 'f = g + {h}',
  ifFOverLimitCutOff: 'if f > limit: cut off, return false',
  byLeastFThenLeastH: '(least f first; ties: least h)',
  byLeastFThenFirst: '(least f first; ties: the first)',
  byLeastFThenLast: '(least f first; ties: the last)',
  ifSolveNextWithCost: 'if solve(next, g + cost of next):',
  ifSolveNextWithDiagonalCost: 'if solve(next, g + (1 or √2) × cost of next):',
  setLimitToEstimate: 'limit = {factor}h of start',
  setLimitToLeastCutOff: 'limit = the least f cut off',
  nameOfHeuristic: 'the estimate h: {heuristic}',

  // bfs, dfs-stack, dijkstra, greedy and astar
  putStartInFrontier: 'put start in the frontier',
  putStartInQueue: 'put start in the queue',
  putStartInQueueWithCost: 'put start in the queue, with g = 0',
  markAndPutStartInFrontier: 'mark start, and put it in the frontier',
  markAndPutStartInQueue: 'mark start, and put it in the queue',
  markAndPutStartInQueueWithCost: 'mark start, and put it in the queue, with g = 0',
  ifStartIsGoalReturnPath: 'if start is the goal: return its path',
  whileFrontierIsNotEmpty: 'while the frontier is not empty:',
  whileQueueIsNotEmpty: 'while the queue is not empty:',
  takeFrontOfQueue: 'cell = take the front of the queue',
  takeOldestInFrontier: 'cell = take the oldest in the frontier',
  takeNewestInFrontier: 'cell = take the newest in the frontier',
  takeLeastG: 'cell = take the least g',
  takeLeastF: 'cell = take the least f = g + {h}',
  takeLeastH: 'cell = take the one with the least h',
  takeLeastWeightedH: 'cell = take the one with the least f = {h}',
  ofEqualsOldest: '(in a tie, the oldest)',
  ofEqualsNewest: '(in a tie, the newest)',
  ifMarkedSkip: 'if cell is marked: skip it',
  markCell: 'mark cell',
  ifGoalReturnPath: 'if cell is the goal: return its path',
  addCostOfNext: 'g = g of cell + cost of next',
  addDiagonalCostOfNext: 'g = g of cell + (1 or √2) × cost of next',
  ifCostIsBestYet: 'if g is the best yet for next:',
  ifNextIsNotMarked: 'if next is not marked:',
  markNextAsReached: 'mark next as reached from cell',
  putNextInFrontier: 'put next in the frontier',
  putNextAtBackOfQueue: 'put next at the back of the queue',
  putNextInQueueWithCost: 'put next in the queue, with g',
  putNextInQueueAtEstimate: 'put next in the queue at h(next)',
  ifNextIsGoalReturnPath: 'if next is the goal: return its path',
  returnNoPath: 'return no path',

  // jps
  forEachWayOnward: 'for each forward or forced dir:',
  jumpToNext: 'next = jump(cell, dir), if any',
  addCostOfJump: 'g = g of cell + cost of the jump',
  defineJump: 'jump(cell, dir):',
  whileWayIsOpenMove: 'while dir is open: move one cell',
  ifGoalReturnIt: 'if it is the goal: return it',
  ifForcedTurnReturnIt: 'if it has a forced turn: return it',
  forEachPartOfDiagonal: 'for each part of a diagonal dir:',
  ifJumpReturnIt: 'if jump(it, part): return it',
  onwardFromDiagonal: 'forward from NE: NE, and parts N, E',
  onwardFromStart: 'forward from the start: every dir',
  turnIsForcedIf: 'a turn is forced if a wall or a trap',
  turnIsForcedIfContinued: 'hinders a shortcut past the cell',

  // dstar-lite
  meaningOfG: 'g = cost to the goal, as last set',
  queueEachGoal: 'give each goal rhs = 0, and queue it',
  whileQueueCouldChangeStart: 'while the queue could change g(start):',
  takeLeastKey: 'cell = take the least min(g, rhs) + h',
  settleG: 'g = rhs if that is lower, else infinity',
  updateCellAndNeighbors: 'update(cell and its neighbours)',
  followLeastCost: 'follow the least cost + g from start',
  defineUpdate: 'update(next):',
  setRhs: 'rhs = 0 at a goal, or else',
  setRhsContinued: 'the least cost + g of a neighbour',
  ifRhsIsNotGQueueIt: 'if rhs is not g: put it in the queue',
  elseTakeOutOfQueue: 'else: take it out of the queue',

  // bidirectional-bfs
  putStartAndGoalsInQueue: 'put start and each goal in the queue',
  ifOtherSideMarkedNext: 'if the other side has marked next:',
  returnPathsJoined: 'return the two paths, joined',
  markAndPutAtBack: 'mark it, and put it at the back',

  // wall-follower
  standAtStart: 'stand at the start',
  untilOnGoal: 'until you stand on the goal:',
  ifHereBefore: 'if you were here, facing this way:',
  giveUpSearch: 'stop',
  chooseWay: 'dir = ahead, until you meet a wall;',
  chooseWayContinued: 'then the rightmost open direction',
  goThatWay: 'move in dir',
  returnWayWithoutDetours: 'return the path, without detours',

  // dead-end-fill
  forEachCellButEnds: 'for each cell except start and goal:',
  whileOneWayOut: 'while it has only one exit:',
  fillItIn: 'fill it in, and go to that exit',
  searchCellsLeft: 'search the cells that are left',
  returnPathThroughThem: 'return the path through them',

  // Replanning in a maze that changes.
  planRoute: 'route = solve(current cell)',
  untilGoalIsReached: 'until you reach the goal:',
  forEachChange: 'for each change to the maze:',
  moveAlongRoute: 'move one cell along the route',

  // The dfs generator.
  defineCarve: 'carve(cell, prev):',
  openWallFromPrev: 'open the wall from prev, if any',
  forEachNeighborShuffled: 'for each neighbour next, shuffled:',
  carveNext: 'carve(next, cell)',

  // scatter
  openEveryInnerWall: 'open every inner wall',
  repeatWallCountTimes: 'repeat wall-count times:',
  putUpRandomWall: 'add a wall at a random open place',

  // prim
  putOneCellInMaze: 'put one cell in the maze',
  addNeighborsToFrontier: 'add its new neighbours to the frontier',
  ifFrontierIsEmptyReturn: 'if the frontier is empty: return',
  takeRandomFrontierCell: 'take a random cell of the frontier',
  openWallToMaze: 'open its wall to a cell in the maze',

  // kruskal
  putEachCellInOwnSet: 'put each cell in a set of its own',
  forEachWallShuffled: 'for each wall, shuffled:',
  ifCellsAreInOneSet: 'if its two cells are in one set:',
  keepWall: 'keep the wall',
  openWallAndJoinSets: 'open the wall, and join the sets',

  // wilson
  forEachCellNotInMaze: 'for each cell not in the maze:',
  untilWalkMeetsMaze: 'until the walk from it meets the maze:',
  ifNewToWalkAddIt: 'if this cell is new to the walk: add it',
  elseEraseLoop: 'else: erase the loop that it closes',
  stepToRandomNeighbor: 'step to a random neighbour',
  carveWalkIntoMaze: 'carve the walk into the maze',

  // aldous-broder
  startAtCellAndMarkIt: 'start at a cell, and mark it visited',
  whileAnyCellIsNotVisited: 'while any cell is not visited:',
  ifItIsNotVisited: 'if it is not visited:',
  markItAndOpenWallBehind: 'mark it, and open the wall behind',

  // hunt-and-kill
  startAtCell: 'start at a cell',
  whileUnvisitedNeighbor: 'while it has an unvisited neighbour:',
  carveToRandomNeighbor: 'carve to a random one',
  scanForNewCell: 'scan for a new cell beside the maze',
  ifNoneReturn: 'if there is none: return',
  joinItToMaze: 'join it to the maze, and go on from it',

  // growing-tree
  putOneCellInFrontier: 'put one cell in the frontier',
  pickNewestOrRandom: 'cell = its newest, or a random one',
  ifUnvisitedNeighbor: 'if cell has an unvisited neighbour next:',
  openWallToNext: 'open the wall to next',
  addNextToFrontier: 'add next to the frontier',
  elseDropFromFrontier: 'else: remove it from the frontier',

  // eller
  forEachRow: 'for each row:',
  forEachWallAlongRow: 'for each wall along it:',
  ifWallPartsTwoSets: 'if between two sets, then at random',
  ifWallPartsTwoSetsContinued: '(and always in the last row):',
  openItAndJoinSets: 'open it, and join the sets',
  elseKeepIt: 'else: keep it',
  forEachSet: 'for each set, unless in the last row:',
  openWaySouth: 'open at least one south wall',

  // sidewinder
  forEachCellRowByRow: 'for each cell, row by row:',
  addItToRun: 'add it to the run',
  ifCellToEast: 'if there is a cell to the east, then',
  ifCellToEastContinued: 'at random (and always in the top row):',
  carveEast: 'carve east',
  unlessTopRow: 'unless this is the top row:',
  carveNorthFromRun: 'carve north from any cell of the run',
  startNewRun: 'start a new run',

  // binary-tree
  startAtTopLeft: 'start at the top left',
  forEachOtherCell: 'for each other cell:',
  waysNorthWestDown: 'dirs = north, west and down, if inside',
  openOneWayAtRandom: 'open one of dirs, at random',

  // recursive-division
  openAllAndDivide: 'open every inner wall, and divide it all',
  defineDivide: 'divide(room):',
  ifRoomIsNarrowReturn: 'if room is one cell wide: return',
  splitByWallWithDoor: 'split it by a wall with one door',
  divideOneHalf: 'divide(one half)',
  divideOtherHalf: 'divide(the other half)',
} as const;
