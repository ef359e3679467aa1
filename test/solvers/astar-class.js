class Search {
  constructor(grid, goal) {
    this.grid = grid;
    this.goal = goal;
  }

  rank({ row, col, moves }) {
    return moves + Math.abs(row - this.goal[0]) + Math.abs(col - this.goal[1]);
  }

  from(row, col) {
    const open = [{ row, col, moves: 0, path: [] }];
    while (open.length > 0) {
      open.sort((a, b) => this.rank(a) - this.rank(b));
      const { row, col, moves, path: before } = open.shift();
      if ((this.grid[row]?.[col] ?? '#') === '#') continue;
      this.grid[row][col] = '#';
      const path = [...before, { row, col }];
      if (row === this.goal[0] && col === this.goal[1]) return path;
      open.push({ row: row + 1, col, moves: moves + 1, path });
      open.push({ row: row - 1, col, moves: moves + 1, path });
      open.push({ row, col: col + 1, moves: moves + 1, path });
      open.push({ row, col: col - 1, moves: moves + 1, path });
    }
    return [];
  }
}
