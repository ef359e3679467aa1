function solve(grid, row, col, path) {
  if (row < 0 || col < 0 || row >= grid.length || col >= grid[0].length) return null;
  const symbol = grid[row][col];
  if (symbol === '#') return null;
  path.push([row, col]);
  if (symbol === 'T') return path;
  grid[row][col] = '#';
  if (solve(grid, row + 1, col, path) || solve(grid, row, col + 1, path)) return path;
  if (solve(grid, row - 1, col, path) || solve(grid, row, col - 1, path)) return path;
  path.pop();
  return null;
}
