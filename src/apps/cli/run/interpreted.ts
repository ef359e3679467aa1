// Python and JavaScript run on the page's own interpreters, so a program's mark cannot differ from the page's.
import { type Program, taskOnTestMaze } from '../../../features/program/program-run.js';
import { PROGRAM_LANGUAGES } from '../../../judge/program/languages.js';
import { type Files, filesAround, mainFileOf, replacesOneOf } from '../../../judge/program/program-files.js';
import { InterpreterProcess, makePythonSnapshot } from './interpreter-process.js';
import { openRealPython } from './real-python.js';
import type { Sandbox } from './sandbox.js';
import type { BuiltProgram, RunSettings, Toolchain } from './toolchain.js';

type Language = 'python' | 'javascript';

/** Chooses the main file, and gives the program the files that a graded task in the page would. */
export function programOf(language: Language, given: Files, settings: RunSettings): Program & { main: string } {
  const { assignment, files: teacherFiles, args, input } = settings;
  const isAllowed = ([name]: [string, string]) => !replacesOneOf(teacherFiles, name) && name !== 'maze.txt';
  const sources = Object.keys(given).filter((name) => PROGRAM_LANGUAGES[language].extension.test(name));
  const called = /^\s*(\w+)/.exec(assignment.call ?? '')?.[1];
  const definition = new RegExp(`\\b(?:def|class|function\\*?|const|let|var) +${called}\\b`);
  const own = sources.filter((name) => !replacesOneOf(teacherFiles, name.split('/').at(-1)!));
  const defining = own.filter((name) => called && definition.test(given[name]));
  const main = mainFileOf(
    given,
    [defining, own, sources].find(({ length }) => length > 0)!,
  );
  const { [main]: source, ...others } = given;
  const files = { ...teacherFiles, ...Object.fromEntries(filesAround(main, source, others).filter(isAllowed)) };
  return { language, main, source, files, call: assignment.call, args, input };
}

function builtProgram(
  interpreter: InterpreterProcess,
  { main, ...program }: ReturnType<typeof programOf>,
  { search }: RunSettings,
): BuiltProgram {
  return {
    run: (test, workLimit) => interpreter.outcomeOf(taskOnTestMaze(program, test, search), workLimit),
    async record(test, momentLimit) {
      const task = { ...taskOnTestMaze(program, test, search), momentLimit };
      const record = await interpreter.recordOf(task);
      const used = new Set(record.moments.map(({ file }) => file));
      const files = Object.entries(program.files ?? {}).filter(([name]) => used.has(name));
      return {
        format: 'maze-animator-record',
        version: 1,
        language: program.language,
        main,
        files: { [main]: program.source, ...Object.fromEntries(files) },
        args: task.args,
        record,
      };
    },
    async close() {
      interpreter.close();
      await interpreter.folder.remove();
    },
  };
}

/** A program that imports a library, such as numpy, does not run in the page. It goes on with `open`'s program. */
function withLibraries(inPage: BuiltProgram, open: (module: string) => Promise<BuiltProgram>): BuiltProgram {
  let real: BuiltProgram | undefined;
  return {
    async run(test, workLimit) {
      if (real) return real.run(test, workLimit);
      const outcome = await inPage.run(test, workLimit);
      if (outcome.ending.kind !== 'missing-module') return outcome;
      real = await open(outcome.ending.message ?? '');
      return real.run(test, workLimit);
    },
    record: (test, momentLimit) => (real ?? inPage).record!(test, momentLimit),
    async close() {
      await inPage.close();
      await real?.close();
    },
  };
}

function toolchainOf(language: Language, build: Toolchain['build']): Toolchain {
  const { title, extension } = PROGRAM_LANGUAGES[language];
  return { title, extension, missingTools: () => [], build };
}

export function pythonToolchain(sandbox: Sandbox): Toolchain {
  let snapshot: Promise<string> | undefined;
  return toolchainOf('python', async (files, settings) => {
    const file = await (snapshot ??= makePythonSnapshot(sandbox));
    const interpreter = new InterpreterProcess(sandbox, await sandbox.folder(), file);
    const program = programOf('python', files, settings);
    return withLibraries(builtProgram(interpreter, program, settings), async (module) =>
      builtProgram(await openRealPython(sandbox, module), program, settings),
    );
  });
}

export const javascriptToolchain = (sandbox: Sandbox): Toolchain =>
  toolchainOf('javascript', async (files, settings) => {
    const interpreter = new InterpreterProcess(sandbox, await sandbox.folder());
    return withLibraries(builtProgram(interpreter, programOf('javascript', files, settings), settings), (module) =>
      Promise.reject(new Error(`The program imports ${module}, which was not handed in and cannot be run here.`)),
    );
  });
