import sys
from collections import deque

lines = sys.stdin.read().split()
rows, cols = len(lines), len(lines[0])
queue = deque()
moves = {}
for row in range(rows):
    for col in range(cols):
        if lines[row][col] == "S":
            queue.append((row, col))
            moves[row, col] = 0
answer = -1
while queue:
    row, col = queue.popleft()
    if lines[row][col] == "T":
        answer = moves[row, col]
        break
    for r, c in ((row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1)):
        if 0 <= r < rows and 0 <= c < cols and lines[r][c] != "#" and (r, c) not in moves:
            moves[r, c] = moves[row, col] + 1
            queue.append((r, c))
print(answer)
