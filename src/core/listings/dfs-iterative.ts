import { listing, type Listings } from './listing.js';

export const iterativeListings: Listings = {
  pseudocode: listing`
solve(start):
  mark start visited, and push its frame @FIRST
  while the stack is not empty:
    cell = the top frame's cell
    if cell is the goal: return true @SOLVE_RETURN
    next = the frame's next passage
    if there is none: pop the frame @BACKTRACK
    else if next is not visited:
      mark next visited, push its frame @SOLVE_TRY
  return false`,
  python: listing`
def solve(start):
    visited.add(start)
    stack = [(start, passages(start))] @FIRST
    while stack:
        cell, untried = stack[-1]
        if cell in goals:
            return True @SOLVE_RETURN
        if not untried:
            stack.pop() @BACKTRACK
            continue
        nxt = untried.pop(0)
        if nxt not in visited:
            visited.add(nxt)
            stack.append((nxt, passages(nxt))) @SOLVE_TRY
    return False`,
  java: listing`
record Frame(Cell cell, List<Cell> untried) {}

boolean solve(Cell start) {
  Deque<Frame> stack = new ArrayDeque<>();
  visited.add(start);
  stack.push(new Frame(start, passages(start))); @FIRST
  while (!stack.isEmpty()) {
    Frame top = stack.peek();
    if (goals.contains(top.cell())) return true; @SOLVE_RETURN
    if (top.untried().isEmpty()) {
      stack.pop(); @BACKTRACK
      continue;
    }
    Cell next = top.untried().remove(0);
    if (visited.contains(next)) continue;
    visited.add(next);
    stack.push(new Frame(next, passages(next))); @SOLVE_TRY
  }
  return false;
}`,
  javascript: listing`
function solve(start) {
  visited.add(start);
  const stack = [[start, passages(start)]]; @FIRST
  while (stack.length > 0) {
    const [cell, untried] = stack.at(-1);
    if (goals.has(cell)) return true; @SOLVE_RETURN
    if (untried.length === 0) {
      stack.pop(); @BACKTRACK
      continue;
    }
    const next = untried.shift();
    if (visited.has(next)) continue;
    visited.add(next);
    stack.push([next, passages(next)]); @SOLVE_TRY
  }
  return false;
}`,
};
