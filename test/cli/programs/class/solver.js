function solve(grid, start, goal) {
  const queue = [[start[0], start[1], 0]];
  const seen = new Set([`${start[0]},${start[1]}`]);
  while (queue.length > 0) {
    const [row, col, moves] = queue.shift();
    if (row === goal[0] && col === goal[1]) return moves;
    for (const [r, c] of [[row - 1, col], [row + 1, col], [row, col - 1], [row, col + 1]]) {
      if ((grid[r]?.[c] ?? '#') === '#' || seen.has(`${r},${c}`)) continue;
      seen.add(`${r},${c}`);
      queue.push([r, c, moves + 1]);
    }
  }
  return -1;
}

if (require.main === module) {
  const lines = require('fs').readFileSync(0, 'utf8').trim().split('\n');
  const placeOf = (symbol) => lines.flatMap((line, r) => (line.includes(symbol) ? [r, line.indexOf(symbol)] : []));
  console.log(solve(lines, placeOf('S'), placeOf('T')));
}
