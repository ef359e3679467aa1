import { listing, type Listings } from './listing.js';

export const dfsListings: Listings = {
  pseudocode: listing`
solve(cell):
  mark cell visited @SOLVE_TRY
  if cell is the goal: return true @GOAL
  for each passage from cell to next:
    if next is not visited:
      if solve(next): @CALL
        return true @SOLVE_RETURN
  return false @BACKTRACK`,
  python: listing`
def solve(cell):
    visited.add(cell) @SOLVE_TRY
    if cell in goals:
        return True @GOAL
    for nxt in passages(cell):
        if nxt not in visited:
            if solve(nxt): @CALL
                return True @SOLVE_RETURN
    return False @BACKTRACK`,
  java: listing`
boolean solve(Cell cell) {
  visited.add(cell); @SOLVE_TRY
  if (goals.contains(cell)) return true; @GOAL
  for (Cell next : passages(cell)) {
    if (visited.contains(next)) continue;
    if (solve(next)) return true; @CALL @SOLVE_RETURN
  }
  return false; @BACKTRACK
}`,
  javascript: listing`
function solve(cell) {
  visited.add(cell); @SOLVE_TRY
  if (goals.has(cell)) return true; @GOAL
  for (const next of passages(cell)) {
    if (visited.has(next)) continue;
    if (solve(next)) return true; @CALL @SOLVE_RETURN
  }
  return false; @BACKTRACK
}`,
};
