// Programs whose maze is easy to misread. Each has the maze that it means, as rows of `#.SG`, and then the parts of it
// that its run leaves unsure.
const RING = ['#######', '#S..#.#', '#.#.#.#', '#.#...#', '#.#.#G#', '#######'];
const PLAIN = ['S.#...', '#.#.#.', '....#.', '.##.#.', '...#.G'];
const ASKEW = ['.#S..#', '.#.#..', '...#.#', '#.#...', '#G#.#.'];

/** The maze as a list of lists, with these symbols for wall, floor, start and goal. */
const literal = (maze, symbols) =>
  JSON.stringify(maze.map((row) => [...row].map((sign) => symbols['#.SG'.indexOf(sign)] ?? symbols[1])));

const recursive = ({ at = 'r, c', done, refused = 'm[r][c] == 1', mark = 'seen.add((r, c))', more = '' }) => `
seen = set()
def go(${at}${more}):
    if r < 0 or c < 0 or r >= len(m) or c >= len(m[0]):
        return False
    if ${refused} or (r, c) in seen:
        return False
    if ${done}:
        return True
    ${mark}
    for a, b in ((0, 1), (1, 0), (0, -1), (-1, 0)):
        if go(${at.replace('r', 'r + a').replace('c', 'c + b')}${more}):
            return True
    return False
`;

const queue = (open = 'grid[ny][nx] == 0') => `
from collections import deque
def bfs(grid, a, b):
    todo, came = deque([a]), {a: None}
    while todo:
        x, y = todo.popleft()
        if (x, y) == b:
            return True
        for dx, dy in ((1, 0), (0, 1), (-1, 0), (0, -1)):
            nx, ny = x + dx, y + dy
            if 0 <= ny < len(grid) and 0 <= nx < len(grid[0]) and ${open} and (nx, ny) not in came:
                came[nx, ny] = (x, y)
                todo.append((nx, ny))
    return False
`;

const among = (open, step = 1) => `
def reach(origin, target):
    todo, met = [origin], {origin}
    while todo:
        p = todo.pop(0)
        if p == target:
            return True
        for n in ((p[0] + ${step}, p[1]), (p[0], p[1] + ${step}), (p[0] - ${step}, p[1]), (p[0], p[1] - ${step})):
            if ${open} and n not in met:
                met.add(n)
                todo.append(n)
`;

const flood = (start) => `
far = [[-1] * 6 for _ in range(5)]
far[${start.replace(', ', '][')}] = 0
todo = [(${start})]
for r, c in todo:
    for a, b in ((r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)):
        if 0 <= a < 5 and 0 <= b < 6 and far[a][b] < 0 and m[a][b] == 0:
            far[a][b] = far[r][c] + 1
            todo.append((a, b))
`;

const places = (maze, sign) =>
  maze.flatMap((row, r) => [...row].flatMap((each, c) => (each === sign ? `(${r}, ${c})` : [])));

const LAST = 'r == len(m) - 1 and c == len(m[0]) - 1';
const PRINT = 'for r in range(len(m)):\n    for c in range(len(m[0])):\n        print(m[r][c], end="")\n';

export const HELD = {
  'one is open': [PLAIN, `m = ${literal(PLAIN, [0, 1])}${recursive({ done: LAST, refused: 'm[r][c] == 0' })}go(0, 0)`],
  'true is open': [
    PLAIN,
    `true, false = True, False\nm = ${literal(PLAIN, [false, true])}${recursive({ done: LAST, refused: 'not m[r][c]' })}go(0, 0)`,
  ],
  'printed first': [RING, `m = ${literal(RING, [1, 0])}\n${PRINT}${recursive({ done: 'r == 4 and c == 5' })}go(1, 1)`],
  'a 9 is the goal': [ASKEW, `m = ${literal(ASKEW, [1, 0, 0, 9])}${recursive({ done: 'm[r][c] == 9' })}go(0, 2)`],
  'a 3 is the start and a 2 the goal': [
    ASKEW,
    `m = ${literal(ASKEW, [1, 0, 3, 2])}${recursive({ done: 'm[r][c] == 2' })}go(0, 2)`,
  ],
  'column first, compared': [
    ASKEW,
    `m = ${literal(ASKEW, [1, 0])}${recursive({ at: 'c, r', done: 'c == 1 and r == 4' })}go(2, 0)`,
  ],
  'column first, named': [
    ASKEW,
    `maze = ${literal(ASKEW, [1, 0])}${queue()}start = (2, 0)\nend = (1, 4)\nbfs(maze, start, end)`,
  ],
  'column first, only passed': [ASKEW, `maze = ${literal(ASKEW, [1, 0])}${queue()}bfs(maze, (2, 0), (1, 4))`],
  'ends in four variables': [
    ASKEW,
    `m = ${literal(ASKEW, [1, 0])}\nstart_x, start_y = 2, 0\nend_x, end_y = 1, 4${recursive({ at: 'c, r', done: 'c == end_x and r == end_y' })}go(start_x, start_y)`,
  ],
  'goal passed along': [
    ASKEW,
    `m = ${literal(ASKEW, [1, 0])}${recursive({ done: 'r == p and c == q', more: ', p, q' })}go(0, 2, 4, 1)`,
  ],
  'through walls': [PLAIN, `m = ${literal(PLAIN, [1, 0])}${recursive({ done: LAST, refused: 'False' })}go(0, 0)`],
  'through walls, one is open': [
    PLAIN,
    `m = ${literal(PLAIN, [0, 1])}${recursive({ done: LAST, refused: 'm[r][c] == "0"' })}go(0, 0)`,
  ],
  'never arrives': [
    RING,
    `m = ${literal(RING, [1, 0])}\ngoal = (4, 5)${recursive({ done: '(r, c) == goal', mark: 'pass' })}go(1, 1)`,
  ],
  'refuses its own start': [
    PLAIN,
    `m = ${literal(PLAIN, [1, 0])}${recursive({ done: LAST, refused: 'm[r][c] == 0' })}go(0, 0)`,
    'walls start goals',
  ],
  'marks its maze': [
    PLAIN,
    `m = ${literal(PLAIN, [1, 0])}${recursive({ done: LAST, refused: 'm[r][c] != 0', mark: 'm[r][c] = 2' })}go(0, 0)`,
  ],
  'the second is searched first': [
    PLAIN,
    `one = ${literal(ASKEW, [1, 0])}\ntwo = ${literal(PLAIN, [1, 0])}${queue()}bfs(two, (0, 0), (5, 4))\nbfs(one, (2, 0), (1, 4))`,
  ],
  'the smaller is searched first': [
    ['S.#', '#..', '#.G'],
    `big = ${literal(PLAIN, [1, 0])}\nsmall = [[0, 0, 1], [1, 0, 0], [1, 0, 0]]${queue()}bfs(small, (0, 0), (2, 2))\nbfs(big, (0, 0), (5, 4))`,
  ],
  'one string, with X for the goal': [
    RING,
    `m = """\n${RING.join('\n').replace('S', 'O').replace('G', 'X').replaceAll('.', ' ')}\n""".strip().split("\\n")${recursive({ done: 'm[r][c] == "X"', refused: 'm[r][c] == "#"' })}go(1, 1)`,
  ],
  'letters for wall and floor': [
    RING,
    `m = ${literal(RING, 'WPSE')}${recursive({ done: 'm[r][c] == "E"', refused: 'm[r][c] == "W"' })}go(1, 1)`,
  ],
  'built wall by wall': [
    ['S#..', '.#..', '....', '.#.G'],
    `m = [[0] * 4 for _ in range(4)]\nfor r, c in [(0, 1), (1, 1), (3, 1)]:\n    m[r][c] = 1${recursive({ done: LAST })}go(0, 0)`,
  ],
  'a goal on a wall': [
    ['S.#', '#..', '#G#'],
    `m = [[0, 0, 1], [1, 0, 0], [1, 0, 1]]${recursive({ done: LAST })}go(0, 0)`,
    'goals',
  ],
  'carved from solid rock': [
    ['S..#', '##.#', '#..#', '#.G#'],
    `m = [[1] * 4 for _ in range(4)]\nfor a, b in [(0, 0), (0, 1), (0, 2), (1, 2), (2, 2), (2, 1), (3, 1), (3, 2)]:\n    m[a][b] = 0${recursive({ done: '(r, c) == (3, 2)' })}go(0, 0)`,
  ],
  'read from a string of digits': [
    PLAIN,
    `text = """${PLAIN.join('\n').replace(/[.SG]/g, '0 ').replaceAll('#', '1 ')}"""\nm = [[int(v) for v in line.split()] for line in text.splitlines()]${recursive({ done: LAST })}go(0, 0)`,
  ],
  'no way out': [
    ['S.#.', '..#.', '###.', '...G'],
    `m = [[0,0,1,0],[0,0,1,0],[1,1,1,0],[0,0,0,0]]${recursive({ done: LAST })}go(0, 0)`,
    'goals',
  ],
  'no goal at all': [PLAIN, `m = ${literal(PLAIN, [1, 0])}${recursive({ done: 'False' })}go(0, 0)`, 'goals'],
  'a blank row': [
    ['S.#..', '.....', '###.#', '....G', '.....'],
    `m = ["S #  ", "     ", "### #", "    E", "     "]${recursive({ done: 'm[r][c] == "E"', refused: 'm[r][c] == "#"' })}go(0, 0)`,
  ],
  'ragged rows': [
    ['S..##', '.#..#', '.##.G'],
    `m = ["S..", ".#.." , ".##.E"]${recursive({ done: 'm[r][c] == "E"', refused: 'm[r][c] == "#"' }).replace('m[0]', 'm[r]')}go(0, 0)`,
  ],
  'one string that is never split': [
    RING,
    `m = """${RING.join('\n')}"""\nmet = set()\ndef go(at):\n    if m[at] == "#" or at in met:\n        return False\n    met.add(at)\n    return m[at] == "G" or go(at + 1) or go(at + 8) or go(at - 1) or go(at - 8)\ngo(9)`,
  ],
  'a single wall': [
    ['S#.', '...', '..G'],
    `m = [[1, 0, 1], [1, 1, 1], [1, 1, 1]]${recursive({ done: LAST, refused: 'm[r][c] == 0' })}go(0, 0)`,
  ],
  'two kinds of wall and two of floor': [
    ['S.#.', '#..#', '.#..', '..#G'],
    `m = ["S.^.", "o,.o", ".^,.", "..oE"]${recursive({ done: 'm[r][c] == "E"', refused: 'm[r][c] in "^o"' })}go(0, 0)`,
    'walls',
  ],
  'S is the exit and E the entrance': [
    RING,
    `m = ${literal(RING, 'X ES')}${recursive({ done: 'm[r][c] == "S"', refused: 'm[r][c] == "X"' })}go(1, 1)`,
  ],
  'marks its start with the symbol of a wall': [
    ASKEW,
    `m = ${literal(ASKEW, [1, 0])}
todo = [(0, 2)]
m[0][2] = 1
while todo:
    r, c = todo.pop(0)
    if (r, c) == (4, 1):
        break
    for a, b in ((r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)):
        if 0 <= a < 5 and 0 <= b < 6 and m[a][b] == 0:
            m[a][b] = 1
            todo.append((a, b))`,
    'goals',
  ],
  'a flood whose distance is looked up': [
    ASKEW,
    `m = ${literal(ASKEW, [1, 0])}${flood('0, 2')}print(far[4][1])`,
    'goals',
  ],
  'a flood that counts': [PLAIN, `m = ${literal(PLAIN, [1, 0])}${flood('0, 0')}${PRINT}`, 'goals'],
  'a set of floor, with x first': [
    ASKEW,
    `m = ${literal(ASKEW, '#.SE')}\nfloor = {(x, y) for y, row in enumerate(m) for x, sign in enumerate(row) if sign != "#"}${queue('(nx, ny) in floor')}bfs(m, (2, 0), (1, 4))`,
  ],
  'booleans by x and y, with y upwards': [
    RING,
    `m = ${JSON.stringify(RING)}\nsolid = [[m[5 - y][x] == "#" for y in range(6)] for x in range(7)]${among('not solid[n[0]][n[1]]')}reach((1, 4), (5, 1))`,
  ],
  'a copy for each call': [
    PLAIN,
    `m = ${literal(PLAIN, [1, 0])}${recursive({ done: LAST, more: ', m', mark: 'm = [row[:] for row in m]; m[r][c] = 1' })}go(0, 0, m)`,
  ],
  'a recursion that yields each step': [
    PLAIN,
    `m = ${literal(PLAIN, [1, 0])}${recursive({ done: LAST, mark: 'seen.add((r, c)); yield' }).replace('if go(r + a, c + b)', 'if (yield from go(r + a, c + b))')}list(go(0, 0))`,
  ],
  'a loop that yields each step': [
    ASKEW,
    `maze = ${literal(ASKEW, [1, 0])}${queue().replace('popleft()', 'popleft()\n        yield x, y')}for step in bfs(maze, (2, 0), (1, 4)):\n    print(step)`,
  ],
  'counted from 1': [
    PLAIN,
    `m = ${literal(PLAIN, [1, 0])}${among('1 <= n[0] <= 5 and 1 <= n[1] <= 6 and m[n[0] - 1][n[1] - 1] == 0')}reach((1, 1), (5, 6))`,
  ],
  'a set of walls, and no table': [
    PLAIN,
    `walls = {${places(PLAIN, '#')}}${among('0 <= n[0] < 5 and 0 <= n[1] < 6 and n not in walls')}reach((0, 0), (4, 5))`,
  ],
  'a list of floor in pixels': [
    RING,
    `m = ${literal(RING, '+ se')}\nfloor = [(c * 24 - 300, 200 - r * 24) for r in range(6) for c in range(7) if m[r][c] != "+"]${among('n in floor', 24)}reach((-276, 176), (-180, 104))`,
  ],
  'a graph made from the table': [
    ASKEW,
    `m = ${literal(ASKEW, [1, 0])}
graph = {}
for r in range(5):
    for c in range(6):
        if m[r][c] == 0:
            graph[r, c] = [(a, b) for a, b in ((r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)) if 0 <= a < 5 and 0 <= b < 6 and m[a][b] == 0]${among('n in graph[p]')}reach((0, 2), (4, 1))`,
  ],
  'cells with a field for the wall': [
    ASKEW,
    `class Cell:
    def __init__(self, solid):
        self.solid, self.seen = solid, False
m = [[Cell(v == 1) for v in row] for row in ${literal(ASKEW, [1, 0])}]${recursive({ done: '(r, c) == (4, 1)', refused: 'm[r][c].solid or m[r][c].seen', mark: 'm[r][c].seen = True' })}go(0, 2)`,
  ],
  'costs, which are no walls': [
    ['S...', '....', '...G'],
    `m = [[1, 3, 1, 2], [2, 5, 3, 1], [1, 1, 4, 2]]${among('0 <= n[0] < 3 and 0 <= n[1] < 4 and m[n[0]][n[1]] < 9')}reach((0, 0), (2, 3))`,
    'walls',
  ],
};

const CARVE = `import random
m = [[WALL for c in range(7)] for r in range(7)]
def carve(r, c, met):
    met.add((r, c))
    m[r][c] = 0
    for a, b in random.sample([(0, 2), (2, 0), (0, -2), (-2, 0)], 4):
        if 0 <= r + a < 7 and 0 <= c + b < 7 and TEST:
            m[r + a // 2][c + b // 2] = 0
            carve(r + a, c + b, met)
carve(0, 0, set())`;
const ON_PLAIN = `m = ${literal(PLAIN, [1, 0])}${among('0 <= n[0] < 5 and 0 <= n[1] < 6 and m[n[0]][n[1]] == 0')}`;
const LIMITED = `m = ${literal(PLAIN, [1, 0])}
def within(r, c, left, path):
    if not (0 <= r < 5 and 0 <= c < 6) or m[r][c] or (r, c) in path or left < 0:
        return False
    return (r, c) == (4, 5) or any(within(a, b, left - 1, path | {(r, c)}) for a, b in ((r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)))
`;

/** Programs, each with its searches: the function, the start and the goal of each. */
export const SEARCHES = {
  'two queries': [`${ON_PLAIN}reach((0, 0), (4, 5))\nreach((4, 0), (0, 3))`, 'reach 0,0 4,5', 'reach 4,0 0,3'],
  'queries in a loop, from one start': [
    `${ON_PLAIN}for goal in [(2, 3), (0, 4), (4, 5)]:\n    reach((0, 0), goal)`,
    'reach 0,0 2,3',
    'reach 0,0 0,4',
    'reach 0,0 4,5',
  ],
  'two solvers': [
    `${ON_PLAIN}${recursive({ done: LAST })}go(0, 0)\nreach((0, 0), (4, 5))`,
    'go 0,0 4,5',
    'reach 0,0 4,5',
  ],
  'a flood at the top level, and then a function': [
    `${ON_PLAIN}${flood('0, 0')}print(far[2][3])\nreach((4, 0), (4, 5))`,
    ' 0,0 2,3',
    'reach 4,0 4,5',
  ],
  'queries in a loop at the top level': [
    `m = ${literal(PLAIN, [1, 0])}${among('0 <= n[0] < 5 and 0 <= n[1] < 6 and m[n[0]][n[1]] == 0').replace('def reach(origin, target)', 'for origin, target in [((0, 0), (4, 5)), ((4, 0), (0, 3))]').replace('return True', 'break')}`,
    ' 0,0 4,5',
    ' 4,0 0,3',
  ],
  'iterative deepening': [
    `${LIMITED}for limit in range(20):\n    if within(0, 0, limit, set()):\n        break`,
    'within 0,0 4,5',
  ],
  'a level at a time': [
    `m = ${literal(PLAIN, [1, 0])}
met = {(0, 0)}
def widen(level):
    found = []
    for r, c in level:
        for a, b in ((r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)):
            if 0 <= a < 5 and 0 <= b < 6 and m[a][b] == 0 and (a, b) not in met:
                met.add((a, b))
                found.append((a, b))
    return found
level = [(0, 0)]
while (4, 5) not in level:
    level = widen(level)`,
    ' 0,0 4,5',
  ],
  'carved first': [
    `${CARVE.replace('WALL', '1').replace('TEST', 'm[r + a][c + b]')}${recursive({ done: LAST })}go(0, 0)`,
    'go 0,0 6,6',
  ],
  'carved between rooms': [
    `${CARVE.replace('WALL', '(r % 2 or c % 2)').replace('TEST', '(r + a, c + b) not in met')}${recursive({ done: LAST })}go(0, 0)`,
    'go 0,0 6,6',
  ],
  'a helper is tested first': [
    `${ON_PLAIN}def is_open(r, c):\n    return m[r][c] == 0\nfor r, c in [(0, 0), (0, 1), (1, 1), (1, 2), (2, 2), (3, 3)]:\n    print(is_open(r, c))\nreach((0, 0), (4, 5))`,
    'reach 0,0 4,5',
  ],
  'traced back and painted': [
    `m = ${literal(PLAIN, [1, 0])}${flood('0, 0')}
def back(r, c):
    if m[r][c] == 0:
        m[r][c] = 7
    for a, b in ((r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)):
        if 0 <= a < 5 and 0 <= b < 6 and far[a][b] == far[r][c] - 1 >= 0:
            return back(a, b)
back(4, 5)`,
    ' 0,0 4,5',
  ],
};

const solved = (done, refused, start = '0, 0') => `${recursive({ done, refused })}print(go(${start}))`;
const at = (sign) => `*[(r, c) for r in range(len(m)) for c in range(len(m[0])) if m[r][c] == ${sign}][0]`;

/** Each prints True if it could read what it was handed, and found the way. */
export const READERS = {
  'A and B': `m = open("m.txt").read().splitlines()${solved('m[r][c] == "B"', 'm[r][c] not in (" ", "A", "B")', at('"A"'))}`,
  'S, E and dots': `m = [list(line.strip()) for line in open("m.txt")]${solved('m[r][c] == "E"', 'm[r][c] not in (".", "S", "E")', at('"S"'))}`,
  'S and E, with walls of X': `m = [line.rstrip("\\n") for line in open("m.txt")]${solved('m[r][c] == "E"', 'm[r][c] == "X"', at('"S"'))}`,
  commas: `m = [[int(v) for v in line.split(",")] for line in open("m.csv")]${solved(LAST, 'm[r][c] == 1')}`,
  'spaces, one is open': `m = [list(map(int, line.split())) for line in open("m.txt")]${solved(LAST, 'm[r][c] == 0')}`,
  'a size line': `n, k = map(int, input().split())\nm = [list(map(int, input().split())) for _ in range(n)]${solved('r == n - 1 and c == k - 1', 'm[r][c] == 1')}`,
  'packed digits': `h, w = map(int, input().split())\nm = [input() for _ in range(h)]${solved('r == h - 1 and c == w - 1', 'm[r][c] == "1"')}`,
  'ends after the grid': `rows = int(input())\nm = [input() for _ in range(rows)]\nsr, sc = map(int, input().split())\ner, ec = map(int, input().split())${solved('r == er and c == ec', 'm[r][c] == "#"', 'sr, sc')}`,
  '2 and 3': `m = [[int(v) for v in line.split()] for line in open("m.txt")]${solved('m[r][c] == 3', 'm[r][c] == 1', at(2))}`,
  'starts inside a border': `m = open("m.txt").read().splitlines()${solved('m[r][c] == "E"', 'm[r][c] == "#"', '1, 1')}`,
  'a cell tested for truth': `h, w = map(int, input().split())\nm = [list(map(int, input())) for _ in range(h)]${solved('r == h - 1 and c == w - 1', 'not m[r][c]')}`,
  'trimmed rows': `h, w = map(int, input().split())\nm = [input().strip() for _ in range(h)]${solved('r == h - 1 and c == w - 1', 'm[r][c] == "#"')}`,
  'a start of its own': `m = open("m.txt").read().splitlines()\nfor i, row in enumerate(m):\n    for j, sign in enumerate(row):\n        if sign == "^":\n            start_at = i, j${solved('m[r][c] == "E"', 'm[r][c] == "#"', '*start_at')}`,
  JSON: `import json\nm = json.load(open("m.json"))${solved(LAST, 'm[r][c] == 1')}`,
};

const script = (grid, rest) => `const grid = ${grid};\n${rest}`;
const DOORS = ['#####', '#S..G', '#.###', '#...#', '###G#'];
const THROUGH = ['#S###', '#...#', '#.#.#', '#.#.#', '###G#'];

export const HELD_IN_JAVASCRIPT = {
  'ends as objects': [
    ASKEW,
    script(
      literal(ASKEW, [1, 0]),
      `const from = { x: 2, y: 0 }, to = { x: 1, y: 4 };
const stack = [from], seen = new Set();
while (stack.length) {
  const { x, y } = stack.pop();
  if (grid[y]?.[x] !== 0 || seen.has(x + ',' + y)) continue;
  seen.add(x + ',' + y);
  if (x === to.x && y === to.y) break;
  stack.push({ x: x + 1, y }, { x: x - 1, y }, { x, y: y + 1 }, { x, y: y - 1 });
}`,
    ),
  ],
  'any door is a way out': [
    DOORS,
    script(
      literal(DOORS, '# '),
      `function out(i, j) {
  if (grid[i][j] !== ' ') return false;
  if (i === 0 || j === 0 || i === 4 || j === grid[0].length - 1) return true;
  grid[i][j] = '*';
  return out(i + 1, j) || out(i, j + 1) || out(i - 1, j) || out(i, j - 1);
}
out(1, 1);`,
    ),
    'goals',
  ],
  'a class, with named constants': [
    PLAIN,
    `const WALL = 0, OPEN = 1, EXIT = 5;
class Maze {
  constructor(cells) { this.cells = cells; this.been = cells.map((row) => row.map(() => false)); }
  walk(a, b) {
    if (this.cells[a]?.[b] === undefined || this.cells[a][b] === WALL || this.been[a][b]) return false;
    this.been[a][b] = true;
    return this.cells[a][b] === EXIT || this.walk(a + 1, b) || this.walk(a, b + 1) || this.walk(a - 1, b);
  }
}
new Maze(${literal(PLAIN, [0, 1, 1, 5])}).walk(0, 0);`,
  ],
  'only down and right, with its size in N': [
    ['S###', '..#.', '#.##', '...G'],
    script(
      '[[1,0,0,0],[1,1,0,1],[0,1,0,0],[1,1,1,1]]',
      `const N = 4, sol = grid.map((row) => row.map(() => 0));
const safe = (x, y) => x < N && y < N && grid[x][y] == 1;
function util(x, y) {
  if (x == N - 1 && y == N - 1) return true;
  if (!safe(x, y)) return false;
  sol[x][y] = 1;
  if (util(x + 1, y) || util(x, y + 1)) return true;
  sol[x][y] = 0;
  return false;
}
util(0, 0);`,
    ),
  ],
  'drawn with bars': [
    ['#####', '#S..#', '###.#', '#G..#', '#####'],
    script(
      "['+-+-+', '|S  |', '+-+ +', '|F  |', '+-+-+'].map((line) => [...line])",
      `function go(r, c) {
  if (grid[r][c] === 'F') return true;
  if (!' S'.includes(grid[r][c])) return false;
  grid[r][c] = '.';
  return go(r - 1, c) || go(r + 1, c) || go(r, c - 1) || go(r, c + 1);
}
go(1, 1);`,
    ),
  ],
  'two ends with one mark': [
    THROUGH,
    script(
      literal(THROUGH, [1, 0, 2, 2]),
      `function go(r, c) {
  if (r > 0 && grid[r][c] === 2) return true;
  if (r < 0 || grid[r][c] % 2 === 1) return false;
  grid[r][c] = 3;
  return go(r + 1, c) || go(r, c - 1) || go(r, c + 1);
}
go(0, 1);`,
    ),
  ],
  'a recursion that waits at each step': [
    PLAIN,
    script(
      literal(PLAIN, [1, 0]),
      `async function go(r, c) {
  if (grid[r]?.[c] !== 0) return false;
  if (r === 4 && c === 5) return true;
  grid[r][c] = 2;
  await new Promise((resolve) => setTimeout(resolve, 5));
  return (await go(r + 1, c)) || (await go(r, c + 1)) || (await go(r - 1, c)) || (await go(r, c - 1));
}
go(0, 0);`,
    ),
  ],
  'goes nowhere': [
    PLAIN,
    script(literal(PLAIN, '#.SE'), 'function go(r, c) { if (grid[r][c] !== ".") return false; }\ngo(0, 0);'),
  ],
};
