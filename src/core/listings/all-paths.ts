import { listing, type Listings } from './listing.js';
import { pseudocodeListing } from './pseudocode.js';

export const allPathsListings: Listings = {
  pseudocode: pseudocodeListing([
    'defineSolveCell',
    '  markCellVisited @SOLVE_TRY',
    '  ifGoalKeepPath @SOLVE_FOUND',
    '  elseForEachPassage',
    '    ifNextIsNotVisited',
    '      solveNext @CALL',
    '  unmarkCell',
    '  returnNothing @BACKTRACK',
    '\nanswerIsShortestPathKept @SOLVE_PATH',
  ]),
  python: listing`
def solve(cell, path, paths):
    visited.add(cell) @SOLVE_TRY
    path.append(cell)
    if cell in goals:
        paths.append(path.copy()) @SOLVE_FOUND
    else:
        for nxt in passages(cell):
            if nxt not in visited:
                solve(nxt, path, paths) @CALL
    path.pop()
    visited.remove(cell)
    return @BACKTRACK

def search(start):
    paths = []
    solve(start, [], paths)
    if not paths: return None
    return min(paths, key=len) @SOLVE_PATH`,
  java: listing`
void solve(Cell cell, List<Cell> path, List<List<Cell>> paths) {
  visited.add(cell); @SOLVE_TRY
  path.add(cell);
  if (goals.contains(cell)) {
    paths.add(List.copyOf(path)); @SOLVE_FOUND
  } else {
    for (Cell next : passages(cell)) {
      if (visited.contains(next)) continue;
      solve(next, path, paths); @CALL
    }
  }
  path.remove(path.size() - 1);
  visited.remove(cell);
} @BACKTRACK

List<Cell> search(Cell start) {
  var paths = new ArrayList<List<Cell>>();
  solve(start, new ArrayList<>(), paths);
  if (paths.isEmpty()) return null;
  paths.sort(Comparator.comparing(List::size));
  return paths.get(0); @SOLVE_PATH
}`,
  javascript: listing`
function solve(cell, path, paths) {
  visited.add(cell); @SOLVE_TRY
  path.push(cell);
  if (goals.has(cell)) {
    paths.push([...path]); @SOLVE_FOUND
  } else {
    for (const next of passages(cell)) {
      if (visited.has(next)) continue;
      solve(next, path, paths); @CALL
    }
  }
  path.pop();
  visited.delete(cell);
} @BACKTRACK

function search(start) {
  const paths = [];
  solve(start, [], paths);
  if (paths.length === 0) return null;
  paths.sort((a, b) => a.length - b.length);
  return paths[0]; @SOLVE_PATH
}`,
};
