// How the command finds and reads submissions, in folders and zips that each test makes.
import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { after, test } from 'node:test';
import { zipSync } from 'fflate';
import { readOneSubmission, readSubmissions } from '../../src/apps/cli/mark/read-submissions.js';

const scratch = mkdtempSync(join(tmpdir(), 'submissions-'));
after(() => rmSync(scratch, { recursive: true }));

function folderOf(files) {
  const folder = mkdtempSync(join(scratch, 'class-'));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

const zipOf = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([path, content]) => [path, Buffer.from(content)])));
const zipFile = (zip) => join(folderOf({ 'class.zip': zip }), 'class.zip');

/** Each student's files, or the reason why they cannot be read. */
async function workIn(path, ignored) {
  const work = {};
  for (const { student, read } of readSubmissions(path, ignored)) {
    assert.ok(!(student in work), student);
    work[student] = await read().catch(({ message }) => message);
  }
  return work;
}

/** A download gives the same result as a zip, unpacked, and zipped again with its folder. */
async function checkDownload(files, expected) {
  const wrapped = Object.fromEntries(Object.entries(files).map(([path, content]) => [`class/${path}`, content]));
  for (const path of [folderOf(files), zipFile(zipOf(files)), zipFile(zipOf(wrapped))])
    assert.deepEqual(await workIn(path), expected);
}

test('each file, folder or zip is one student, and what tools leave behind is no work', () =>
  checkDownload(
    {
      'ada.py': 'a',
      'ada.class': 'compiled',
      'bo/project/src/maze/Solver.java': 'b',
      'bo/project/src/maze/util/Cell.java': 'c',
      'bo/project/.idea/workspace.xml': '',
      'bo/project/out/production/maze/Solver.class': '',
      'cy/main.c': 'd',
      'cy/solver': '\0ELF',
      'cy/demo.webm': Buffer.alloc(6 * 2 ** 20),
      'cy/main.c:Zone.Identifier': '',
      'cy/cmake-build-debug/CMakeFiles/CMakeCCompilerId.c': 'int main() {}',
      'di.zip': zipOf({ 'hw\\solve.py': 'e', 'hw\\mazes\\one.txt': 'f', '__MACOSX/hw/._solve.py': '\0' }),
      'ed/report.pdf': '%PDF',
      '.DS_Store': '\0',
      '__MACOSX/._ada.py': '\0',
    },
    {
      'ada.py': { 'ada.py': 'a' },
      bo: { 'Solver.java': 'b', 'util/Cell.java': 'c' },
      cy: { 'main.c': 'd' },
      'di.zip': { 'solve.py': 'e', 'mazes/one.txt': 'f' },
      ed: 'The submission has no source file. It holds report.pdf.',
    },
  ));

test('a byte order mark, line ends, UTF-16 and a Windows-1252 byte leave the code as it was', async () => {
  const work = await workIn(
    folderOf({
      'a/x.py': '\ufeffx = 1\r\n',
      'b/x.py': Buffer.from('\ufeffx = 1\r\n', 'utf16le'),
      'c/x.py': Buffer.from('# caf\xe9\nx = 1\n', 'latin1'),
    }),
  );
  assert.deepEqual(
    Object.values(work).map((files) => files['x.py']),
    ['x = 1\n', 'x = 1\n', '# caf\ufffd\nx = 1\n'],
  );
});

test('Canvas: a student’s files come together, under the names that the student gave them', async () => {
  const files = {
    'okonkwoamara_LATE_1041_88213_Solver-1.java': 'new Cell("maze.txt", "big-2.txt")',
    'okonkwoamara_LATE_1041_88214_Cell-12.java': 'cell',
    'okonkwoamara_LATE_1041_88215_maze-1.txt': 'S.T',
    'okonkwoamara_LATE_1041_88216_big-2.txt': 'S..T',
    'núñezvidaljosé_1042_88217_hw_3_4_final.py': 'import grid',
    'núñezvidaljosé_1042_88230_big-2.py': 'big',
    'núñezvidaljosé_1042_88231_notes.md': 'See big-2.txt',
    'núñezvidaljosé_1042_88218_grid-0f8fad5b-d9cb-469f-a165-70867728950e.py': 'grid',
    'tanabemei_1043_text.html': '<p>print(1)</p>',
    'leesam_1044_88219_work-1.zip': zipOf({ 'work/part-1.py': 'p' }),
    'leesam_1045_88220_solve.py': 'old',
    'leesam_1045_88221_solve-1.py': 'new',
    'LATE_anon_x7Kq2_88222_solve.js': "require('./grid-2')",
    'LATE_anon_x7Kq2_88223_grid-2.js': 'g',
    'by-mail.py': 'm',
  };
  await checkDownload(files, {
    okonkwoamara_LATE_1041: {
      'Solver.java': 'new Cell("maze.txt", "big-2.txt")',
      'Cell.java': 'cell',
      'maze.txt': 'S.T',
      'big-2.txt': 'S..T',
    },
    núñezvidaljosé_1042: {
      'hw_3_4_final.py': 'import grid',
      'grid.py': 'grid',
      'big.py': 'big',
      'notes.md': 'See big-2.txt',
    },
    tanabemei_1043: 'The student handed in online text or a link, and no file.',
    leesam_1044: { 'part-1.py': 'p' },
    leesam_1045: 'The submission has two different versions of solve.py. Keep one, and mark again.',
    LATE_anon_x7Kq2: { 'solve.js': "require('./grid-2')", 'grid-2.js': 'g' },
    'by-mail.py': { 'by-mail.py': 'm' },
  });
  assert.deepEqual(readSubmissions(folderOf(files)).at(-2).person, {
    name: 'okonkwoamara',
    id: '1041',
    service: 'canvas',
  });
  assert.equal(readSubmissions('test/fixtures/classes/canvas-submissions.zip')[0].person.name, 'núñezvidaljosé');
});

test('names with numbers in them are not taken for Canvas’s', async () => {
  const names = ['hw_3_1041_ada.py', 'hw_3_1042_bo.py'];
  assert.deepEqual(Object.keys(await workIn(folderOf(Object.fromEntries(names.map((name) => [name, '']))))), names);
});

test('Moodle: folders and flat names, online text, anonymous marking and groups', () =>
  checkDownload(
    {
      'José Núñez Vidal_90212_assignsubmission_file/src/solve-1.py': 'a',
      'José Núñez Vidal_90212_assignsubmission_onlinetext/onlinetext.html': 'Thanks',
      '田辺 芽衣_90213_assignsubmission_file_/work.zip': zipOf({ 'Solver.java': 'b' }),
      'Participant_90214_assignsubmission_file_my_solver.py': 'c',
      'Participant_90214_assignsubmission_file_grid.py': 'd',
      'Sam Lee_90215_assignsubmission_onlinetext_onlinetext.html': 'print(1)',
      'Default group_assignsubmission_file/a.py': 'e',
    },
    {
      'José Núñez Vidal_90212': { 'solve-1.py': 'a' },
      '田辺 芽衣_90213': { 'Solver.java': 'b' },
      Participant_90214: { 'my_solver.py': 'c', 'grid.py': 'd' },
      'Sam Lee_90215': 'The student handed in online text or a link, and no file.',
      'Default group': { 'a.py': 'e' },
    },
  ));

test('a bad submission fails alone, with its reason', async () => {
  const twice = Buffer.from(zipOf({ 'one.py': '1', 'two.py': '2' }))
    .toString('latin1')
    .replaceAll('two.py', 'one.py');
  const bad = {
    'up.zip': [zipOf({ 'a.py': '', '../a.py': '' }), /leads out/],
    'back.zip': [zipOf({ 'x\\..\\..\\a.py': '' }), /leads out/],
    'root.zip': [zipOf({ [join(scratch, 'a.py')]: '' }), /leads out/],
    'large.zip': [zipOf({ 'a.py': Buffer.alloc(6 * 2 ** 20, ' ') }), /larger than 5 MB/],
    'many.zip': [zipOf(Object.fromEntries(Array.from({ length: 1001 }, (_, n) => [`${n}.py`, '']))), /1000 files/],
    'twice.zip': [Buffer.from(twice, 'latin1'), /2 files with the name one.py/],
    'both.zip': [zipOf({ 'a.py': '', 'a.py/b.py': '' }), /both a file and a folder/],
    'cut.zip': [zipOf({ 'a.py': 'print(1)' }).slice(0, 40), /damaged/],
    'link.zip': [zipSync({ 'a.py': [Buffer.from('../ok.py'), { os: 3, attrs: 0o120777 << 16 }] }), /is a link/],
    'class.zip': [zipOf({ 'a_101_5_a.py': '', 'b_102_6_b.py': '' }), /several students/],
  };
  const folder = folderOf({
    ...Object.fromEntries(Object.entries(bad).map(([name, [zip]]) => [name, zip])),
    'ok.py': 'ok',
    'inner/a.py': 'a',
    'copy/a.py': 'a',
    'copy/a.zip': zipOf({ 'a.py': 'a' }),
    'versions/a.py': 'new',
    'versions/backup.zip': zipOf({ 'backup/a.py': 'old' }),
    'linked/b.txt': '',
  });
  symlinkSync(join(folder, 'ok.py'), join(folder, 'linked/a.py'));
  symlinkSync(join(folder, 'versions'), join(folder, 'inner/other'));
  symlinkSync(join(folder, 'inner'), join(folder, 'alias'));
  const work = await workIn(folder);
  for (const [name, [, reason]] of Object.entries(bad)) assert.match(work[name], reason, name);
  for (const name of ['linked', 'alias']) assert.match(work[name], /is a link/);
  assert.match(work.versions, /two different versions of a.py/);
  assert.deepEqual([work['ok.py'], work.inner, work.copy], [{ 'ok.py': 'ok' }, { 'a.py': 'a' }, { 'a.py': 'a' }]);
});

test('a path that leaves the class’s zip gives no student a name that is a path', async () => {
  const work = await workIn(zipFile(zipOf({ '../a.py': '', '/b.py': '', 'cy/../di/a.py': '', 'di/a.py': 'd' })));
  assert.deepEqual(Object.keys(work).sort(), ['__a.py', '_b.py', 'cy', 'di']);
  for (const name of ['__a.py', '_b.py', 'cy']) assert.match(work[name], /leads out/);
  assert.deepEqual(work.di, { 'a.py': 'd' });
});

test('the lesson and earlier marks are no submissions, and an empty or missing folder is refused', async () => {
  const folder = folderOf({ 'a.py': 'a', 'lesson.html': '', 'marks/marks.csv': '' });
  const ignored = ['lesson.html', 'marks', 'none'].map((name) => join(folder, name));
  assert.deepEqual(await workIn(folder, ignored), { 'a.py': { 'a.py': 'a' } });
  assert.throws(() => readSubmissions(folderOf({ '.DS_Store': '' })), /has no submissions/);
  assert.throws(() => readSubmissions(join(folder, 'none')), /no folder or file/);
  assert.throws(() => readSubmissions(zipFile('not a zip')), /not a zip/);
});

test('for a service, the whole folder is one submission', async () => {
  const folder = folderOf({ 'hw/a.py': 'a', 'hw/b.py': 'b' });
  assert.deepEqual(await readOneSubmission(folder).read(), { 'a.py': 'a', 'b.py': 'b' });
  assert.deepEqual(await readOneSubmission(join(folder, 'hw/a.py')).read(), { 'a.py': 'a' });
  await assert.rejects(readOneSubmission(folderOf({})).read(), /no source file/);
});
