// What the analysis of a run claims, and what it must not. The first line of each look-alike says what is right for it.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { parseMaze } from '../../src/entries/core.ts';
import { analyzeRun } from '../../src/features/program/analyze-run.ts';
import { prepareTask } from '../../src/features/program/program-run.ts';
import { recordOf } from '../support/record-of.js';

const PAGE = 'S.#\n#..\n#.G\n';

/** The analysis, with its visits and the kinds of its findings as text. */
async function analysisOf(source, { language = 'python', files, momentLimit, call, asking, ...choices } = {}) {
  const maze = parseMaze(PAGE);
  const task = { ...prepareTask({ source, language, files, call }, maze, PAGE, {}), momentLimit };
  const mazeOf = ({ text, options }) => parseMaze(text, options);
  const job = analyzeRun({ task, maze, asking, record: await recordOf(task) }, { ...choices, reference: {}, mazeOf });
  let next;
  while (!(next = job.next()).done);
  const analysis = next.value;
  const placeOf = (cell) => `${analysis.maze.position(cell).row},${analysis.maze.position(cell).col}`;
  const visits = analysis.inferred.steps.flatMap(({ type, cell }) => (type === 'SOLVE_TRY' ? placeOf(cell) : []));
  return { ...analysis, placeOf, visits, kinds: analysis.findings.map(({ kind }) => kind).join(' ') };
}

const lookAlike = (name, options) =>
  analysisOf(readFileSync(new URL(`../look-alikes/${name}`, import.meta.url), 'utf8'), {
    language: name.endsWith('.py') ? 'python' : 'javascript',
    ...options,
  });

const MISTAKES = {
  'crash-hides-miss.py': ['missed-move error', '(2, 2)'],
  'dropped-result.py': ['wrong-result', '(2, 3)'],
  'hidden-wall-step.py': ['through-wall', '(1, 2)'],
  'negative-index.py': ['outside', '(-1, 0)'],
  'no-wall-test.py': ['through-wall', '(1, 0)'],
  'return-in-loop.py': ['missed-move', '(0, 0)'],
};
for (const [name, [expected, cell]] of Object.entries(MISTAKES)) {
  test(`${name} is shown its first mistake`, async () => {
    const { kinds, findings } = await lookAlike(name);
    assert.equal(kinds, expected);
    assert.ok(findings[0].message.includes(cell), findings[0].message);
  });
}

const LAST_VISITS = {
  'blank-row.py': '3,4',
  'first-trial-shown.py': '3,5',
  'goal-guess.js': '3,0',
  'graph-first.py': '3,3',
  'key-after-answer.py': '3,3',
  'later-verdict.py': '3,3',
  'pixel-position.py': '3,5',
  'unchecked-answer.py': '3,3',
  'wrong-variable.py': '5,5',
};
for (const [name, last] of Object.entries(LAST_VISITS)) {
  test(`${name} is played to its goal, and not accused`, async () => {
    const { kinds, visits, inferred } = await lookAlike(name);
    assert.deepEqual([kinds, visits.at(-1), inferred.isSure], ['', last, true]);
  });
}

test('the position is the cell that leaves the heap, and not the one that joins it', async () => {
  const { visits, searchOutput } = await lookAlike('wrong-variable.py');
  assert.equal(`took ${visits.join(' ')}\n`, searchOutput);
});

const MAZE = `maze = ["S..#....",
        ".#.#.##.",
        ".#...#..",
        ".#####.#",
        "...#...E"]
`;
const USUAL = '(1, 0), (0, 1), (-1, 0), (0, -1)';
const search = ({ moves = USUAL, test = 'maze[a][b] != "#"', take = 'queue.pop(0)' } = {}) => `
def search(maze, origin):
    queue, seen = [origin], {origin}
    while queue:
        r, c = ${take}
        if maze[r][c] == "E":
            return True
        for dr, dc in [${moves}]:
            a, b = r + dr, c + dc
            if 0 <= a < len(maze) and 0 <= b < len(maze[0]) and ${test} and (a, b) not in seen:
                seen.add((a, b))
                queue.append((a, b))
    return False
`;
const breadthFirst = (options) => `${MAZE}${search(options)}print(search(maze, (0, 0)))`;
const GOAL = { goals: [[4, 7]] };

test('a program is right by its own moves, but not with a direction missing or mistyped', async () => {
  const kindsWith = async (moves) => (await analysisOf(breadthFirst({ moves }), GOAL)).kinds;
  assert.equal(await kindsWith('(1, 0), (0, 1)'), '');
  assert.equal(await kindsWith(`${USUAL}, (1, 1), (1, -1), (-1, 1), (-1, -1)`), '');
  assert.equal(await kindsWith('(1, 0), (0, 1), (0, -1)'), 'missed-move');
  assert.equal(await kindsWith('(1, 0), (0, 1), (-1, 1), (0, -1)'), 'jump');
});

const recursive = (body) => `${MAZE}
seen, count = set(), 0
def solve(r, c, depth):
    global count
    if not (0 <= r < 5 and 0 <= c < 8) or maze[r][c] == "#" or (r, c) in seen:
        return False
    seen.add((r, c))
    if maze[r][c] == "E":
        count += 1
        return True
${body}`;

test('a search that stops at a limit of its own has missed no move', async () => {
  const limited = recursive(`    if depth == 6:
        return False
    for dr, dc in [${USUAL}]:
        if solve(r + dr, c + dc, depth + 1):
            return True
    return False
print(solve(0, 0, 0))`);
  const { kinds, isSure } = await analysisOf(limited, GOAL);
  assert.deepEqual([kinds, isSure], ['', true]);
  const byTest = await analysisOf(breadthFirst({ test: 'maze[a][b] != "#" and a + b < 7' }), GOAL);
  assert.deepEqual([byTest.kinds, byTest.isSure], ['', true]);
});

test('a returned value is a verdict only if the program shows it', async () => {
  const counting = recursive(`    for dr, dc in [${USUAL}]:
        solve(r + dr, c + dc, depth + 1)
    return False
`);
  assert.equal((await analysisOf(`${counting}solve(0, 0, 0)\nprint("Exits:", count)`)).kinds, '');
  assert.equal((await analysisOf(`${counting}print("Solved:", solve(0, 0, 0))`)).kinds, 'wrong-result');
});

test('each search has its own output, and the first with a mistake is shown unless another is chosen', async () => {
  const other = search({ test: 'maze[a][b] != 1' }).replace('def search', 'def careless');
  const source = `${MAZE}${search()}${other}print("first", search(maze, (0, 0)))\nprint("second", careless(maze, (0, 0)))`;
  const facts = ({ searches, searchIndex, searchOutput, kinds }) => [searches.length, searchIndex, searchOutput, kinds];
  const roles = new Map([['#', 'wall']]);
  assert.deepEqual(facts(await analysisOf(source, { roles })), [2, 1, 'second True\n', 'through-wall']);
  assert.deepEqual(facts(await analysisOf(source, { search: 0 })), [2, 0, 'first True\n', '']);
});

test('the frontier is what the queue holds', async () => {
  const source = breadthFirst().replace('        if maze[r][c]', '        print(*["%d,%d" % at for at in queue])\n$&');
  const { frontier, placeOf, searchOutput } = await analysisOf(source);
  const [queue, lines] = [[], []];
  for (const { cell, joins } of frontier) {
    if (joins) queue.push(placeOf(cell));
    else lines.push(queue.shift() === placeOf(cell) && queue.join(' '));
  }
  assert.deepEqual([...lines, 'True', ''], searchOutput.split('\n'));
});

test('a search whose position is in no variable is played from its queue', async () => {
  const source = `${MAZE}queue, seen, moves = [(0, 0)], {(0, 0)}, [${USUAL}]
while queue:
    here = complex(*queue.pop())
    for near in [here + complex(*move) for move in moves]:
        if 0 <= near.real < 5 and 0 <= near.imag < 8 and maze[int(near.real)][int(near.imag)] != "#":
            if (int(near.real), int(near.imag)) not in seen:
                seen.add((int(near.real), int(near.imag)))
                queue.append((int(near.real), int(near.imag)))
    print("%d,%d" % (here.real, here.imag))`;
  const { visits, searchOutput, inferred } = await analysisOf(source);
  assert.deepEqual([visits, inferred.position.names], [searchOutput.trim().split('\n'), []]);
});

test('a finding in a module names that file and its line', async () => {
  const module = `def solve(maze, r, c, seen):
    seen.add((r, c))
    if maze[r][c] == "E":
        return True
    for a, b in [(r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)]:
        if 0 <= a < 5 and 0 <= b < 8 and maze[a][b] != "#" and (a, b) not in seen:
            return solve(maze, a, b, seen)
    return False`;
  const source = `from finder import solve\n${MAZE}print(solve(maze, 0, 0, set()))`;
  const [{ file, line, advice }] = (await analysisOf(source, { files: { 'finder.py': module }, ...GOAL })).findings;
  assert.deepEqual([file, line, advice], ['finder.py', 7, ['adviceLeavesLoop']]);
});

test('a run that is still reaching new cells at the limit is no endless loop, but one that goes round is', async () => {
  const large = `maze = [["#" if r % 4 == 1 and c % 3 else "." for c in range(40)] for r in range(40)]
maze[39][39] = "E"${search()}print(search(maze, (0, 0)))`;
  const { kinds, isTooLongToRecord, remark } = await analysisOf(large, { momentLimit: 12_000 });
  assert.deepEqual([kinds, isTooLongToRecord, remark.key], ['', true, 'remarkTooLong']);
  const endless = await analysisOf(large.replace('seen.add((a, b))', 'pass'), { momentLimit: 12_000 });
  assert.deepEqual([endless.kinds, endless.isTooLongToRecord], ['revisit', false]);
});

test('a search that enters a cell again in another state, and ends, is no loop', async () => {
  const source = `${MAZE}
def arrivals(origin):
    queue, seen = [(*origin, 0)], set()
    while queue:
        r, c, time = queue.pop(0)
        if maze[r][c] == "E":
            return time
        for dr, dc in [${USUAL}]:
            a, b = r + dr, c + dc
            if 0 <= a < 5 and 0 <= b < 8 and maze[a][b] != "#" and (a, b, time + 1) not in seen:
                seen.add((a, b, time + 1))
                queue.append((a, b, time + 1))
print(arrivals((0, 0)))`;
  const { kinds, visits, inferred } = await analysisOf(source);
  assert.deepEqual([kinds, inferred.isSure], ['', true]);
  assert.ok(visits.filter((visit) => visit === '0,0').length > 3);
});

const walker = ({ atWall = 'return False', each = 'pass' } = {}) => `${MAZE}
trail = []
def walk(r, c, hammers):
    if not (0 <= r < 5 and 0 <= c < 8) or (r, c) in trail:
        return False
    if maze[r][c] == "#":
        ${atWall}
    trail.append((r, c))
    ${each}
    return maze[r][c] == "E" or any(walk(r + dr, c + dc, hammers) for dr, dc in [(0, 1), (1, 0), (-1, 0), (0, -1)])
`;

test('a search that pays for breaking a wall is not accused of going through it', async () => {
  const atWall = 'hammers -= 1\n        if hammers < 0: return False';
  const { kinds, visits } = await analysisOf(`${walker({ atWall })}print(walk(0, 0, 1))`);
  assert.deepEqual([kinds, visits[3]], ['', '0,3']);
});

test('drawing the maze at each step does not cut the search into pieces', async () => {
  const draw = `def draw():
    for i in range(5):
        for j in range(8):
            if (i, j) in trail:
                print("o", end="")
            else:
                print(maze[i][j], end="")
        print()
`;
  const { searches, visits, isSure } = await analysisOf(`${walker({ each: 'draw()' })}${draw}print(walk(0, 0, 0))`);
  assert.deepEqual([searches.length, visits[0], visits.at(-1), isSure], [1, '0,0', '4,7', true]);
});

test('a list of two moves is not the maze', async () => {
  const { own } = await analysisOf(`field = [[1, 1, 1], [1, 0, 1], [0, 1, 1]]
ways = [[0, 1], [1, 0]]
def go(r, c):
    for way in ways:
        a, b = r + way[0], c + way[1]
        if a < 3 and b < 3 and field[a][b] == 1 and go(a, b):
            return True
    return r == c == 2
print(go(0, 0))`);
  assert.equal(own.name, 'field');
});

test('a search of all lists of moves is played from its reads, and is no endless loop while it gets further', async () => {
  const source = `${MAZE}
def follow(route):
    r = c = 0
    for dr, dc in route:
        r += dr
        c += dc
        if not (0 <= r < 5 and 0 <= c < 8) or maze[r][c] == "#":
            return None
    return maze[r][c]
routes = [[]]
while follow(routes[0]) != "E":
    route = routes.pop(0)
    for move in [${USUAL}]:
        if follow(route + [move]):
            routes.append(route + [move])`;
  const { kinds, visits, isTooLongToRecord } = await analysisOf(source, { momentLimit: 30_000 });
  assert.deepEqual([kinds, isTooLongToRecord, visits.includes('2,3')], ['', true, true]);
});

test('walls on the sides of cells are neither asked about nor checked', async () => {
  const { kinds, unsure, remark, visits } = await analysisOf(`class Room:
    def __init__(self, r, c):
        self.east, self.south, self.west = r % 2 == 0 and c < 3, (r, c) in [(0, 3), (1, 0)], r == 1 and c > 0
        self.north = False
rooms = [[Room(r, c) for c in range(4)] for r in range(3)]
def go(r, c):
    if (r, c) == (2, 3):
        return True
    if rooms[r][c].north and go(r - 1, c):
        return True
    if rooms[r][c].west and go(r, c - 1):
        return True
    if rooms[r][c].south and go(r + 1, c):
        return True
    return rooms[r][c].east and go(r, c + 1)
print(go(0, 0))`);
  assert.deepEqual([kinds, unsure, remark.key, visits.length], ['', [], 'remarkSideWalls', 12]);
});

test('variables that the reads do not follow prove nothing, even if the student confirms them', async () => {
  const source = breadthFirst().replace(
    '    while queue:',
    '    x = y = 0\n    while queue:\n        y = min(y + 1, 3)',
  );
  const { inferred } = await analysisOf(source);
  const { id } = inferred.candidates.find(({ names }) => String(names) === 'x,y');
  assert.equal((await analysisOf(source, { position: id })).kinds, '');
});

test('a search of numbered vertices is not drawn on the maze of the page', async () => {
  const { visits, inferred } = await analysisOf(`links = {0: [1], 1: [2, 0], 2: [3, 1], 3: [9], 9: [8], 8: []}
seen = set()
def go(vertex):
    seen.add(vertex)
    for other in links[vertex]:
        if other not in seen:
            go(other)
go(0)`);
  assert.deepEqual([visits.length, inferred.position], [0, undefined]);
});

test('a search for which a wall is only a cost is not accused of going through it', async () => {
  const { kinds, visits } = await analysisOf(`import heapq
yard = ["S.#...", "#.#.#.", "..#.#.", ".####.", "...#.E"]
def fewest_walls():
    heap, best = [(0, 0, 0)], {(0, 0): 0}
    while heap:
        walls, r, c = heapq.heappop(heap)
        if yard[r][c] == "E":
            return walls
        for a, b in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
            if 0 <= a < 5 and 0 <= b < 6:
                total = walls + (yard[a][b] == "#")
                if total < best.get((a, b), 99):
                    best[a, b] = total
                    heapq.heappush(heap, (total, a, b))
print(fewest_walls())`);
  assert.equal(kinds, '');
  assert.ok(visits.includes('0,2'));
});

test('a loop that builds a graph row by row is not played as the search, even once the ends are given', async () => {
  const source = `plan = ["......", ".####.", ".#....", "...##."]
floor = [(r, c) for r, line in enumerate(plan) for c, sign in enumerate(line) if sign == "."]
links = []
for spot in floor:
    links.append([])
    for a, b in ((0, 1), (0, -1), (1, 0), (-1, 0)):
        if 0 <= spot[0] + a < 4 and 0 <= spot[1] + b < 6 and plan[spot[0] + a][spot[1] + b] == ".":
            links[-1].append(floor.index((spot[0] + a, spot[1] + b)))
print(len(links))`;
  const { visits, isSure, kinds } = await analysisOf(source, { start: [0, 0], goals: [[3, 5]] });
  assert.deepEqual([visits, isSure, kinds], [[], false, '']);
});

test('a suggested call with no arguments is doubted only if it shows no sure search', async () => {
  const body = readFileSync(new URL('../look-alikes/no-wall-test.py', import.meta.url), 'utf8');
  const source = `def begin(unused=0):\n${body.replace(/^/gm, '    ')}\ndef early(): return later`;
  const asking = { wall: '#', isCallGuessed: true };
  for (const [call, ...expected] of [
    ['begin()', undefined, 'through-wall'],
    ['begin(1)', 'needCheckCall', ''],
    ['early()', 'needCheckCall', ''],
  ]) {
    const { need, kinds } = await analysisOf(source, { call, asking });
    assert.deepEqual([need?.key, kinds], expected, call);
  }
});
