// Programs for the tests of untraced runs, in Node and in a browser.

export const ENDLESS = {
  python: [
    'while True: pass',
    'while True:\n  try:\n    while True: continue\n  except: continue',
    'def f():\n  try: f()\n  except: f()\nf()',
    'import itertools\nall(True for _ in itertools.count())',
    'while True: print("#" * 9999)',
    'path = []\nwhile True: path = path + [(0, 0)]',
    'def f():\n  seen = []\n  while (len(seen), 0) not in seen: seen.append((len(seen), 0))\nf()',
    'class A:\n  def f(self):\n    self.seen = []\n    while (0, 0) not in self.seen: self.seen.append((0, len("a")))\nA().f()',
    'stack = [[]]\nwhile stack:\n  path = stack.pop()\n  for n in range(3): stack.append(path + [n])',
    'queue = [[]]\nwhile queue:\n  path = queue.pop(0)\n  for n in range(3): queue.append(path + [n])',
    'heap = [(0, 0)]\nwhile heap:\n  heap.sort()\n  cost, _ = heap.pop(0)\n  for n in range(3): heap.append((cost + 1, n))',
  ],
  javascript: [
    'for (;;);',
    'while (true) try { do continue; while (true) } catch {} finally { continue }',
    'function f() { try { f() } catch { f() } } f()',
    'setInterval(() => {}, 10)',
    '(async () => { for (;;) await 0 })()',
    'for (;;) console.log("#".repeat(9999))',
    'let path = []; for (;;) path = path.concat([[0, 0]])',
    'const seen = []; while (!seen.includes(-1)) seen.push(seen.length)',
    'const stack = [[]]; for (;;) { const path = stack.pop(); for (const n of [0, 1, 2]) stack.push([...path, n]) }',
    'const queue = [[]]; for (;;) { const path = queue.shift(); for (const n of [0, 1, 2]) queue.push([...path, n]) }',
  ],
};

export const CHANCE = {
  python: `import datetime, os, random, secrets, time, uuid
print(random.random(), random.Random().random(), os.urandom(4), secrets.randbelow(10**9), uuid.uuid4())
random.seed()
print(random.random())
random.seed(time.time())
print(random.random(), time.perf_counter(), time.monotonic_ns(), datetime.datetime.now(datetime.UTC), set("abcdefgh"))
class Node:
    def __init__(self, n): self.n = n
print([node.n for node in sorted(set(map(Node, range(30))), key=lambda node: id(node) % 3)])`,
  javascript: `console.log(Math.random(), crypto.randomUUID(), crypto.getRandomValues(new Uint32Array(2)))
console.log(Date.now(), new Date(), performance.now(), process.hrtime())`,
};
