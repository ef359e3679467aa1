import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, test } from 'node:test';
import { commandToolchain, cppToolchain, cToolchain, javaToolchain } from '../../src/apps/cli/run/compiled.ts';
import { openSandbox } from '../../src/apps/cli/run/sandbox.ts';
import { planFor } from '../../src/judge/testing/plan-for.ts';
import { runTests, workLimitFor } from '../../src/judge/testing/run-tests.ts';
import { needs } from '../support/tools.js';

const sandbox = await openSandbox({ isConfined: true });
const [java, c, cpp] = [javaToolchain, cToolchain, cppToolchain].map((make) => make(sandbox));
const ASSIGNMENT = { shape: 'square', answer: 'moves', minimizes: 'moves', mazeTexts: ['S.#\n..T'], reading: {} };
const [MAZE] = planFor(ASSIGNMENT).groups[0].mazes;
const CALL = 'shortest_path(grid, start, goal)';

async function withProgram(toolchain, files, { call, ...settings }, use) {
  const assignment = { ...ASSIGNMENT, call };
  const program = await toolchain.build(files, { assignment, files: {}, search: {}, ...settings });
  try {
    return await use(program, assignment);
  } finally {
    await program.close();
  }
}
const runOnce = (toolchain, files, settings = {}) =>
  withProgram(toolchain, files, settings, ({ run }) => run(MAZE, workLimitFor(MAZE)));
const mark = (toolchain, files) =>
  withProgram(toolchain, files, {}, ({ run }, assignment) => runTests(assignment, planFor(assignment), run));

const javaMain = (body, name = 'Main') => `import java.util.*; import java.nio.file.*;
public class ${name} { public static void main(String[] args) throws Exception {
${body}
} }`;
const cMain = (body) => `#include <stdio.h>\n#include <unistd.h>\nint main(int argc, char **argv) {\n${body}\n}`;

const cSolver = (directions) => `#include <stdio.h>
#include <string.h>
char g[99][99]; int d[99][99], q[9999], n, rows, dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};
int main(void) {
  FILE *f = fopen("mazes/big.txt", "r");
  while (fscanf(f, "%s", g[rows]) == 1) rows++;
  for (int r = 0; r < rows; r++) for (int c = 0; g[r][c]; c++) if (g[r][c] == 'S') { q[n++] = r * 99 + c; d[r][c] = 1; }
  for (int i = 0; i < n; i++) {
    int r = q[i] / 99, c = q[i] % 99;
    if (g[r][c] == 'T') { printf("\\033[1m%d\\033[0m\\n", d[r][c] - 1); return 0; }
    for (int k = 0; k < ${directions}; k++) {
      int a = r + dr[k], b = c + dc[k];
      if (a < 0 || b < 0 || !g[a][b] || g[a][b] == '#' || d[a][b]) continue;
      d[a][b] = d[r][c] + 1; q[n++] = a * 99 + b;
    }
  }
  puts("No path"); return 1;
}`;

describe('C and C++', needs('gcc', 'g++'), () => {
  test('a right program gets full marks, though it exits with 1 and comes with its own maze', async () => {
    const { score, outOf } = await mark(c, { 'solve.c': cSolver(4), 'mazes/big.txt': 'S#\n#T\n' });
    assert.equal(score, outOf);
  });

  test('a missing direction is found, and shrunk', async () => {
    const { failure } = await mark(c, { 'solve.c': cSolver(3) });
    assert.equal(failure.kind, 'missed-path');
    assert.ok(failure.test.maze.cellCount <= 4);
  });

  test('headers, a second file and a generator with its own main', async () => {
    const { output } = await runOnce(cpp, {
      'src/solve.cpp': '#include <cstdio>\n#include "seven.h"\nint main() { printf("%d", seven()); }',
      'src/seven.cpp': 'int seven() { return 7; }',
      'include/seven.h': 'int seven();',
      'generator.cpp': 'int main() {}',
    });
    assert.equal(output, '7');
  });

  test('each way to fail has its kind, message and line', async () => {
    for (const [toolchain, source, kind, message, line] of [
      [c, cMain('int x = ;'), 'syntax-error', /expected expression/, 4],
      [c, cMain('int *p = 0;\n*p = 1;'), 'exception', /^Segmentation fault/, 5],
      [c, 'int f(int n) {\nreturn f(n + 1) + 1;\n}\nint main() { return f(0); }', 'too-deep', /Stack overflow/, 2],
      [cpp, 'int main() {\nthrow 3;\n}', 'exception', /int/, 2],
      [c, cMain('for (;;);'), 'too-long'],
      [c, cMain('for (;;) puts("again and again");'), 'too-loud'],
    ]) {
      const { ending } = await runOnce(toolchain, { [toolchain === c ? 'a.c' : 'a.cpp']: source });
      assert.deepEqual([ending.kind, ending.line], [kind, line], source);
      if (message) assert.match(ending.message, message);
    }
  });

  test('a pause takes no time, and a program that asks for a file name gets one', async () => {
    const body = `char s[99]; sleep(600); usleep(900000); fputs("Enter the file: ", stderr); scanf("%s", s);
      fscanf(fopen(s, "r"), "%s", s); puts(s);`;
    assert.equal((await runOnce(c, { 'a.c': cMain(body) })).output, 'S.#\n');
  });

  test('the argument is the maze file, unless the teacher gives others or the program wants a number', async () => {
    const printed = async (body, settings) => (await runOnce(c, { 'a.c': cMain(body) }, settings)).output;
    assert.equal(await printed('puts(argv[1]);'), 'maze.txt\n');
    assert.equal(await printed('puts(argv[2]);', { args: '-v "a b"' }), 'a b\n');
    assert.equal(await printed('int atoi(const char *); printf("%d", argc > 1 ? atoi(argv[1]) : 5);'), '5');
  });

  test('the compiler cannot include a file of the machine', async (t) => {
    const folder = mkdtempSync(join(tmpdir(), 'answers-'));
    t.after(() => rmSync(folder, { recursive: true }));
    writeFileSync(join(folder, 'answer.h'), 'puts("secret");');
    const files = { 'a.c': cMain(`#include "${folder}/answer.h"`) };
    assert.match((await runOnce(c, files)).ending.message, /No such file/);
    assert.equal((await runOnce(cToolchain(await openSandbox({ isConfined: false })), files)).output, 'secret\n');
  });

  test("what the machine lacks is not the student's mistake", async () => {
    await assert.rejects(runOnce(c, { 'a.c': `#include <conio.h>\n${cMain('')}` }), /needs <conio\.h>/);
    await assert.rejects(runOnce(c, { 'a.c': 'int f() { return 1; }' }, { call: CALL }), /needs a main/);
  });
});

describe('Java', needs('javac'), () => {
  test('packages, a renamed file, several mains, a broken draft, UTF-8, a fixed locale and pauses', async () => {
    const body = `Thread.sleep(600000); System.out.printf("%s %s %s é %.1f", new Scanner(System.in).next(),
      Files.readAllLines(Path.of(args[0])).get(1), Files.readAllLines(Path.of("/Users/ada/m.txt")).get(0), util.Half.VALUE);`;
    const { output, ending } = await runOnce(java, {
      'Generator.java': javaMain('System.out.println("wrong");', 'Generator'),
      'ada_12_Solver-1.java': `\uFEFFpackage course.maze;\n${javaMain(body, 'Solver')}`,
      'Half.java': 'package util; public class Half { public static double VALUE = 0.5; }',
      'Draft.java': 'class Draft { nonsense }',
      'maze.txt': 'ST\n',
    });
    assert.equal(output, 'S.# ..T S.# é 0.5', ending.message);
  });

  test("the lesson's call reaches a method in its own types, and main is not run", async () => {
    for (const [method, value] of [
      ['static int shortestPath(char[][] g, int[] s, int[] t) { return g[0][2] == 35 ? t[0] * 10 + t[1] : 0; }', 12],
      [
        'private Object shortest_path(String[] g, int[] s, int[] t) { return java.util.List.of(g[1], s, new P()); }',
        ['..T', [0, 0], { row: 1, col: 2 }],
      ],
    ]) {
      const source = `class P { int row = 1, col = 2; }
        class A { ${method} public static void main(String[] a) { throw new Error(); } }`;
      assert.deepEqual((await runOnce(java, { 'A.java': source }, { call: CALL })).value, value);
    }
  });

  test('a run is recorded on the given maze, from its main or through the call', async () => {
    const method = (access) => `package p;
      class A { ${access} static int shortestPath(char[][] g, int[] s, int[] t) { System.out.print(g[1]); return 3; } }`;
    for (const [files, settings] of [
      [{ 'A.java': method('') }, { call: CALL }],
      [{ 'A.java': method('private') }, { call: CALL }],
      [{ 'x-1.java': javaMain('System.out.print(Files.readAllLines(Path.of("in.txt")).get(1));') }, {}],
    ]) {
      const { record } = await withProgram(java, files, settings, (program) => program.record(MAZE));
      assert.equal(record.ending.kind, 'finished', record.ending.message);
      assert.equal(record.moments.map(({ output = '' }) => output).join(''), '..T');
    }
  });

  test('without that method the whole program runs, and its exit code is no crash', async () => {
    const body = 'new Error().printStackTrace(); System.out.print(-1); System.exit(1);';
    const { ending, output } = await runOnce(java, { 'Main.java': javaMain(body) }, { call: CALL });
    assert.deepEqual([ending.kind, output], ['finished', '-1']);
  });

  test('each way to fail has its kind, message, file and line', async () => {
    for (const [body, kind, message, line] of [
      ['foo();', 'syntax-error', /cannot find symbol: method foo/, 3],
      ['\nnew ArrayList<String>().get(2);', 'exception', /^IndexOutOfBoundsException: Index 2/, 4],
      ['main(args);', 'too-deep', /StackOverflowError/, 3],
      ['while (args != null);', 'too-long'],
    ]) {
      const { ending } = await runOnce(java, { 'handed in.java': javaMain(body) });
      assert.deepEqual([ending.kind, ending.line, ending.file], [kind, line, line && 'handed in.java'], body);
      if (message) assert.match(ending.message, message);
    }
  });
});

describe('--run', () => {
  test("a run gets the maze and the teacher's files, and nothing of the run before", async () => {
    const files = { 'a.sh': 'cat $1 /dev/stdin given seen; echo again > seen; exit 1', given: 'own' };
    await withProgram(
      commandToolchain(sandbox, 'sh *.sh {maze}'),
      files,
      { files: { given: 'teacher' } },
      async ({ run }) => {
        for (let count = 0; count < 2; count++)
          assert.equal((await run(MAZE, 1000)).output, `${MAZE.text}${MAZE.text}teacher`);
      },
    );
  });

  test('a missing command is named, and a crash is told from an exit code', async () => {
    assert.deepEqual(commandToolchain(sandbox, 'cd src && no-such-tool a && ./a').missingTools(), ['no-such-tool']);
    const ending = async (command) => (await runOnce(commandToolchain(sandbox, command), {})).ending;
    assert.equal((await ending('echo no path; exit 1')).kind, 'finished');
    assert.equal((await ending('/usr/bin/awk 1 {maze}')).kind, 'finished');
    assert.match((await ending('node -e "null.x"')).message, /^TypeError/);
  });
});
