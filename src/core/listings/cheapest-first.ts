// Dijkstra's search and A* differ only in what the queue goes by.
import { listing, type Listings } from './listing.js';

function listings(hasEstimate: boolean): Listings {
  const either = (astar: string, dijkstra: string) => (hasEstimate ? astar : dijkstra);
  return {
    pseudocode: listing`
solve(start):
  put start in the queue, with g = 0 @FIRST
  while the queue is not empty:
    cell = take the least ${either('f = g + h', 'g')} @SOLVE_TRY
    if cell is the goal: return its path @SOLVE_PATH
    for each passage from cell to next:
      g = g of cell + cost of next
      if g is the best yet for next:
        put next in the queue, with g @SOLVE_ENQUEUE
  return no path`,
    python: listing`
def solve(start):
    best, n = {start: 0}, count()
    came_from[start] = None
    queue = [(${either('0, 0', '0')}, next(n), start)] @FIRST
    while queue:
        cell = heappop(queue)[-1]
        if cell in visited: continue
        visited.add(cell) @SOLVE_TRY
        if cell in goals:
            return path_to(cell) @SOLVE_PATH
        for nxt in passages(cell):
            g = best[cell] + cost(nxt)
            if nxt in best and best[nxt] <= g:
                continue
            best[nxt], came_from[nxt] = g, cell${either('\n            h = estimate(nxt)', '')}
            entry = (${either('g + h, h', 'g')}, next(n), nxt)
            heappush(queue, entry) @SOLVE_ENQUEUE
    return None`,
    java: listing`
record Entry(${either('int f, int h', 'int g')}, int n, Cell cell) {}

List<Cell> solve(Cell start) {
  var best = new HashMap<Cell, Integer>();
  var queue = new PriorityQueue<>(
    Comparator.comparing(Entry::${either('f)\n      .thenComparing(Entry::h', 'g')})
      .thenComparing(Entry::n));
  int n = 0;
  best.put(start, 0);
  cameFrom.put(start, null);
  queue.add(new Entry(${either('0, 0', '0')}, n++, start)); @FIRST
  while (!queue.isEmpty()) {
    Cell cell = queue.remove().cell();
    if (visited.contains(cell)) continue;
    visited.add(cell); @SOLVE_TRY
    if (goals.contains(cell)) return pathTo(cell); @SOLVE_PATH
    for (Cell next : passages(cell)) {
      int g = best.get(cell) + cost(next);
      if (best.getOrDefault(next, g + 1) <= g) continue;
      best.put(next, g);
      cameFrom.put(next, cell);${either('\n      int h = estimate(next);', '')}
      queue.add(new Entry(${either('g + h, h', 'g')}, n++, next)); @SOLVE_ENQUEUE
    }
  }
  return null;
}`,
    javascript: listing`
function solve(start) {
  const best = new Map([[start, 0]]);
  cameFrom.set(start, null);
  const queue = [{ cell: start, ${either('f: 0, h: 0', 'g: 0')} }]; @FIRST
  while (queue.length > 0) {
    queue.sort((a, b) => ${either('a.f - b.f || a.h - b.h', 'a.g - b.g')});
    const { cell } = queue.shift();
    if (visited.has(cell)) continue;
    visited.add(cell); @SOLVE_TRY
    if (goals.has(cell)) return pathTo(cell); @SOLVE_PATH
    for (const next of passages(cell)) {
      const g = best.get(cell) + cost(next);
      if (best.get(next) <= g) continue;
      best.set(next, g);
      cameFrom.set(next, cell);${either('\n      const h = estimate(next);', '')}
      queue.push({ cell: next, ${either('f: g + h, h', 'g')} }); @SOLVE_ENQUEUE
    }
  }
  return null;
}`,
  };
}

export const dijkstraListings = listings(false);
export const astarListings = listings(true);
