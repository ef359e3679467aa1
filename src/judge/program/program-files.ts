// Which of a program's files is the main one, and which files a run gets. The page and the command both decide it here.

export type Files = Readonly<Record<string, string>>;

const moduleOf = (name: string): string => name.replace(/\.(py|[cm]?js|json)$/, '');

/** Whether the names are the same, or one is a folder of the other. */
export const overlaps = (one: string, other: string): boolean =>
  `${one}/`.startsWith(`${other}/`) || other.startsWith(`${one}/`);

/** Whether a file of this name would take the place of one of the teacher's, by its name or by an import. */
export const replacesOneOf = (teacherFiles: Files, name: string): boolean =>
  Object.keys(teacherFiles).some((each) => overlaps(moduleOf(each), moduleOf(name)));

/** Whether a source seems to import a file. This only decides where a file goes, and never what a run means. */
export function imports(source: string, file: string): boolean {
  const name = moduleOf(file).split('/').at(-1)!;
  const lines = source.match(/^[ \t]*(?:import|from)\b.*|\b(?:require ?\(|from )['"][^'"\n]*/gm) ?? [];
  return lines.some((line) => line.split(/[^\p{L}\p{N}_-]+/u).includes(name));
}

/** A line that is not indented, and starts some work. */
const STARTS_WORK = /^(?:if\b|for\b|while\b|[\w.]+\(|\(async)/m;

/** The file that is most likely the one to run. */
export function mainFileOf(files: Files, candidates: readonly string[]): string {
  const scoreOf = (name: string) =>
    8 * Number(STARTS_WORK.test(files[name])) +
    4 * Number(!candidates.some((other) => other !== name && imports(files[other], name))) +
    2 * Number(/(^|\/)(_*main_*|index|app|run)\./i.test(name)) +
    Number(candidates.some((other) => other !== name && imports(files[name], other))) -
    8 * Number(/test|grade|setup|config|generat/i.test(name)) -
    name.split('/').length;
  const scores = candidates.map(scoreOf);
  return candidates[scores.indexOf(Math.max(...scores))];
}

/**
 * The files besides the main one, as the sandbox gets them. It runs the main file in the top folder, so the files
 * beside that file are put there too.
 */
export function filesAround(main: string | undefined, source: string, others: Files): [name: string, text: string][] {
  const files = Object.entries(others);
  if (main && files.some(([, text]) => imports(text, main))) files.push([main, source]);
  const folder = main?.replace(/[^/]*$/, '') ?? '';
  const beside = files.filter(([name]) => name.startsWith(folder));
  return [...files, ...beside.map(([name, text]): [string, string] => [name.slice(folder.length), text])];
}
