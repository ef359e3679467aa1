import sys
from collections import deque


def solve(grid, start, goal):
    queue = deque([(start[0], start[1], 0)])
    seen = {(start[0], start[1])}
    while queue:
        row, col, moves = queue.popleft()
        if (row, col) == (goal[0], goal[1]):
            return moves
        for r, c in [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)]:
            if 0 <= r < len(grid) and 0 <= c < len(grid[0]) and grid[r][c] != "#" and (r, c) not in seen:
                seen.add((r, c))
                queue.append((r, c, moves + 1))
    return -1


if __name__ == "__main__":
    lines = sys.stdin.read().split()
    places = {symbol: (r, c) for r, line in enumerate(lines) for c, symbol in enumerate(line)}
    print(solve(lines, places["S"], places["T"]))
