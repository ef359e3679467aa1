# The walls are set after the array is made, and the coordinates are numpy's own integers.
import numpy as np

maze = np.zeros((4, 5))
maze[1, 1:4] = 1
maze[3, 1] = 1
seen = np.zeros(maze.shape, dtype=bool)
MOVES = np.array([[0, 1], [1, 0], [0, -1], [-1, 0]])


def solve(r, c):
    if not (0 <= r < 4 and 0 <= c < 5) or maze[r][c] == 1 or seen[r][c]:
        return False
    seen[r][c] = True
    if (r, c) == (3, 0):
        return True
    for dr, dc in MOVES:
        if solve(r + dr, c + dc):
            return True
    return False


print(solve(0, 0))
