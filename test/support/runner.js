// The runner without its panel, for tests and benchmarks. It uses the built files of dist/program.
import { buildSync } from 'esbuild';

const contents = `
import { generateMaze, formatMaze } from './src/entries/core.js';
import { taskFor } from './src/judge/program/task-for.js';
import { openTestRunner, runInSandbox } from './src/features/program/runner.js';
window.taskOf = (language, source, { size = 5, isTraced = true, ...more } = {}) => {
  const maze = generateMaze({ rows: size, cols: size, seed: 1 });
  const workLimit = isTraced ? undefined : 10_000_000;
  return taskFor(maze, { language, source, workLimit, mazeText: formatMaze(maze), ...more });
};
window.runTask = runInSandbox;
window.openTestRunner = openTestRunner;`;

const [{ text }] = buildSync({
  stdin: { contents, resolveDir: '.' },
  bundle: true,
  write: false,
  target: 'es2022',
  define: { 'import.meta.url': '""' },
}).outputFiles;

/** For a page's head. It defines `taskOf`, `runTask` and `openTestRunner`. */
export const runnerHead = (dist = '/dist/') =>
  `<meta name="maze-animator-files" content="${dist}"><script>${text}</script>`;

/** Runs a program in a page that has `runnerHead`. */
export const runIn = (page, language, source) =>
  page.evaluate(
    async (language, source) => {
      let hasLoaded = false;
      const onLoading = () => (hasLoaded = true);
      const { moments, ending } = await window.runTask(window.taskOf(language, source), { onLoading });
      return { ending, hasLoaded, output: moments.map(({ output }) => output ?? '').join('') };
    },
    language,
    source,
  );
