import { listing, type Listings } from './listing.js';
import { pseudocodeListing } from './pseudocode.js';

export const iterativeListings: Listings = {
  pseudocode: pseudocodeListing([
    'defineSolveStart',
    '  markStartAndPushFrame @FIRST',
    '  whileStackIsNotEmpty',
    '    cellOfTopFrame @TOP',
    '    ifGoalLeaveLoop',
    '    nextPassageOfFrame',
    '    ifNonePopFrame @BACKTRACK',
    '    elseIfNextIsNotVisited',
    '      markNextAndPushFrame @SOLVE_TRY',
    '  forEachCellOnStack @PATH_TOP',
    '    addToPathAndPop @SOLVE_RETURN',
    '  returnPathReversed',
  ]),
  python: listing`
def solve(start):
    visited.add(start)
    stack = [(start, passages(start))] @FIRST
    while stack:
        cell, untried = stack[-1] @TOP
        if cell in goals:
            break
        if not untried:
            stack.pop() @BACKTRACK
            continue
        nxt = untried.pop(0)
        if nxt not in visited:
            visited.add(nxt)
            stack.append((nxt, passages(nxt))) @SOLVE_TRY
    path = []
    while stack:
        cell, _ = stack[-1] @PATH_TOP
        path.insert(0, cell) @SOLVE_RETURN
        stack.pop()
    return path`,
  java: listing`
record Frame(Cell cell, List<Cell> untried) {}

List<Cell> solve(Cell start) {
  Deque<Frame> stack = new ArrayDeque<>();
  visited.add(start);
  stack.push(new Frame(start, passages(start))); @FIRST
  while (!stack.isEmpty()) {
    Frame top = stack.peek(); @TOP
    if (goals.contains(top.cell())) break;
    if (top.untried().isEmpty()) {
      stack.pop(); @BACKTRACK
      continue;
    }
    Cell next = top.untried().remove(0);
    if (visited.contains(next)) continue;
    visited.add(next);
    stack.push(new Frame(next, passages(next))); @SOLVE_TRY
  }
  List<Cell> path = new LinkedList<>();
  while (!stack.isEmpty()) {
    Cell cell = stack.peek().cell(); @PATH_TOP
    path.add(0, cell); @SOLVE_RETURN
    stack.pop();
  }
  return path;
}`,
  javascript: listing`
function solve(start) {
  visited.add(start);
  const stack = [[start, passages(start)]]; @FIRST
  while (stack.length > 0) {
    const [cell, untried] = stack.at(-1); @TOP
    if (goals.has(cell)) break;
    if (untried.length === 0) {
      stack.pop(); @BACKTRACK
      continue;
    }
    const next = untried.shift();
    if (visited.has(next)) continue;
    visited.add(next);
    stack.push([next, passages(next)]); @SOLVE_TRY
  }
  const path = [];
  while (stack.length > 0) {
    const [cell] = stack.at(-1); @PATH_TOP
    path.unshift(cell); @SOLVE_RETURN
    stack.pop();
  }
  return path;
}`,
};
