import { listing, type Listings } from './listing.js';

export const bfsListings: Listings = {
  pseudocode: listing`
solve(start):
  mark start, and put it in the queue @FIRST
  while the queue is not empty:
    cell = take the front of the queue @SOLVE_TRY
    if cell is the goal: return its path @SOLVE_PATH
    for each passage from cell to next:
      if next is not marked:
        mark next as reached from cell
        put next at the back of the queue @SOLVE_ENQUEUE
  return no path`,
  python: listing`
def solve(start):
    came_from[start] = None
    queue = deque([start]) @FIRST
    while queue:
        cell = queue.popleft() @SOLVE_TRY
        if cell in goals:
            return path_to(cell) @SOLVE_PATH
        for nxt in passages(cell):
            if nxt not in came_from:
                came_from[nxt] = cell
                queue.append(nxt) @SOLVE_ENQUEUE
    return None`,
  java: listing`
List<Cell> solve(Cell start) {
  Queue<Cell> queue = new ArrayDeque<>();
  cameFrom.put(start, null);
  queue.add(start); @FIRST
  while (!queue.isEmpty()) {
    Cell cell = queue.remove(); @SOLVE_TRY
    if (goals.contains(cell)) return pathTo(cell); @SOLVE_PATH
    for (Cell next : passages(cell)) {
      if (cameFrom.containsKey(next)) continue;
      cameFrom.put(next, cell);
      queue.add(next); @SOLVE_ENQUEUE
    }
  }
  return null;
}`,
  javascript: listing`
function solve(start) {
  cameFrom.set(start, null);
  const queue = [start]; @FIRST
  while (queue.length > 0) {
    const cell = queue.shift(); @SOLVE_TRY
    if (goals.has(cell)) return pathTo(cell); @SOLVE_PATH
    for (const next of passages(cell)) {
      if (cameFrom.has(next)) continue;
      cameFrom.set(next, cell);
      queue.push(next); @SOLVE_ENQUEUE
    }
  }
  return null;
}`,
};
