# A place is a tuple that indexes the array, and comes from adding arrays.
import sys
from collections import deque

import numpy as np

maze = np.array([list(line) for line in sys.stdin.read().split()])
start = tuple(np.argwhere(maze == "S")[0])
far = {start: 0}
queue = deque([start])
answer = -1
while queue:
    pos = queue.popleft()
    if maze[pos] == "T":
        answer = far[pos]
        break
    for move in ((0, 1), (1, 0), (0, -1), (-1, 0)):
        near = tuple(np.add(pos, move))
        if 0 <= near[0] < maze.shape[0] and 0 <= near[1] < maze.shape[1] and maze[near] != "#" and near not in far:
            far[near] = far[pos] + 1
            queue.append(near)
print(answer)
