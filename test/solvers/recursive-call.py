def solve(grid, row, col):
    if row < 0 or row >= len(grid) or col < 0 or col >= len(grid[0]):
        return False
    if grid[row][col] == "T":
        return True
    if grid[row][col] == "#" or grid[row][col] == "x":
        return False
    grid[row][col] = "x"
    if solve(grid, row - 1, col) or solve(grid, row + 1, col):
        return True
    return solve(grid, row, col - 1) or solve(grid, row, col + 1)
