import { listing, type Listings } from './listing.js';
import { pseudocodeListing } from './pseudocode.js';

export const callFirstListings: Listings = {
  pseudocode: pseudocodeListing([
    'defineSolveCell',
    '  ifOutsideReturnFalse @OUTSIDE',
    '  ifWallReturnFalse @WALL',
    '  ifVisitedReturnFalse @VISITED',
    '  markCellVisited @SOLVE_TRY',
    '  ifGoalReturnTrue @GOAL',
    '  forEachDirection',
    '    ifSolveNextReturnTrue @CALL @SOLVE_RETURN',
    '  returnFalse @BACKTRACK',
  ]),
  python: listing`
def solve(cell, prev=None):
    if outside(cell): return False @OUTSIDE
    if wall(prev, cell): return False @WALL
    if cell in visited: return False @VISITED
    visited.add(cell) @SOLVE_TRY
    if cell in goals: return True @GOAL
    for nxt in around(cell):
        if solve(nxt, cell): @CALL
            return True @SOLVE_RETURN
    return False @BACKTRACK`,
  java: listing`
boolean solve(Cell cell, Cell prev) {
  if (outside(cell)) return false; @OUTSIDE
  if (wall(prev, cell)) return false; @WALL
  if (visited.contains(cell)) return false; @VISITED
  visited.add(cell); @SOLVE_TRY
  if (goals.contains(cell)) return true; @GOAL
  for (Cell next : around(cell)) {
    if (solve(next, cell)) return true; @CALL @SOLVE_RETURN
  }
  return false; @BACKTRACK
}`,
  javascript: listing`
function solve(cell, prev = null) {
  if (outside(cell)) return false; @OUTSIDE
  if (wall(prev, cell)) return false; @WALL
  if (visited.has(cell)) return false; @VISITED
  visited.add(cell); @SOLVE_TRY
  if (goals.has(cell)) return true; @GOAL
  for (const next of around(cell)) {
    if (solve(next, cell)) return true; @CALL @SOLVE_RETURN
  }
  return false; @BACKTRACK
}`,
};
