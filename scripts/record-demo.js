// Records demo/Solver.java with the JDK, and writes the record into demo/program.html. Run it after changing either
// the program or the recorder.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const PAGE = 'demo/program.html';

const folder = mkdtempSync(join(tmpdir(), 'record-demo-'));
const out = join(folder, 'record.json');
execFileSync('java', ['src/sandbox/java/MazeRecord.java', '--out', out, 'demo/Solver.java']);
// JSON may spell "<" as an escape, so that nothing in the record can end the script element.
const record = JSON.stringify(JSON.parse(readFileSync(out, 'utf8'))).replaceAll('<', '\\u003c');
rmSync(folder, { recursive: true });

const page = readFileSync(PAGE, 'utf8');
writeFileSync(
  PAGE,
  page.replace(/(?<=slot="record">\s*)\{.*/, () => record),
);
