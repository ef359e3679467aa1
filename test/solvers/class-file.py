class Maze:
    def __init__(self, name):
        with open(name) as file:
            self.lines = file.read().splitlines()
        self.seen = set()

    def find(self, symbol):
        for row, line in enumerate(self.lines):
            if symbol in line:
                return row, line.index(symbol)

    def is_open(self, row, col):
        return 0 <= row < len(self.lines) and 0 <= col < len(self.lines[0]) and self.lines[row][col] != "#"

    def solve(self):
        stack = [self.find("S")]
        while stack:
            row, col = stack.pop()
            if (row, col) == self.find("T"):
                return True
            if (row, col) in self.seen:
                continue
            self.seen.add((row, col))
            for down, right in ((0, 1), (1, 0), (0, -1), (-1, 0)):
                if self.is_open(row + down, col + right):
                    stack.append((row + down, col + right))
        return False


if Maze("maze.txt").solve():
    print("There is a path")
else:
    print("There is no path")
