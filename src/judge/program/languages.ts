// The languages in which a student's program can run. A new one is a row here, a tracer in src/sandbox with its
// worker in src/entries/program, and a grammar in the editor, which is a separate download.

interface LanguageDescriptor {
  /** As the language menu shows it. */
  title: string;
  /** Matches the name of a source file. */
  extension: RegExp;
  /** Matches each line that only this language has. */
  typicalLines: RegExp;
  /** The editor's indent, for a source that has none yet. */
  indent: string;
  /** The file of dist/ that runs a program. */
  worker: string;
  /** Whether the panel says that the language is loading. */
  isSlowToLoad: boolean;
  /** The statement that prints an expression. */
  print: (expression: string) => string;
  /** What begins a comment. */
  comment: string;
  /** A function that has only comments, each on an indented line, and returns a value. */
  define: (head: string, comments: string, value: string) => string;
}

const python: LanguageDescriptor = {
  title: 'Python',
  extension: /\.pyw?$/i,
  typicalLines:
    /^[ \t]*(?:(?:def|class|if|elif|else|for|while|try|except|with)\b.*:[ \t]*(?:#.*)?$|import [\w., ]+$|from [\w.]+ import |print\(|#(?!!))/gm,
  indent: '    ',
  worker: 'program/python.worker.js',
  isSlowToLoad: true,
  print: (expression) => `print(${expression})`,
  comment: '#',
  define: (head, comments, value) => `def ${head}:\n${comments}    return ${value}\n`,
};

const javascript: LanguageDescriptor = {
  title: 'JavaScript',
  extension: /\.[cm]?js$/i,
  typicalLines:
    /^[ \t]*(?:(?:const|let|var) [\w$[{]|(?:async )?function\b|console\.|\/\/|\/\*|(?:if|for|while) ?\(.*\) ?\{)/gm,
  indent: '  ',
  worker: 'program/javascript.worker.js',
  isSlowToLoad: false,
  print: (expression) => `console.log(${expression});`,
  comment: '//',
  define: (head, comments, value) => `function ${head} {\n${comments}  return ${value};\n}\n`,
};

/** By the name that `program-language` takes, which is also that of the language's listings. */
export const PROGRAM_LANGUAGES = { python, javascript };
export type ProgramLanguage = keyof typeof PROGRAM_LANGUAGES;
export const PROGRAM_LANGUAGE_NAMES = Object.keys(PROGRAM_LANGUAGES) as ProgramLanguage[];

const typicalCount = (source: string, name: ProgramLanguage): number =>
  source.match(PROGRAM_LANGUAGES[name].typicalLines)?.length ?? 0;

/** The language with the most typical lines in the source. A tie goes to `usual`. */
export const guessLanguage = (source: string, usual: ProgramLanguage = 'python'): ProgramLanguage =>
  PROGRAM_LANGUAGE_NAMES.reduce(
    (best, name) => (typicalCount(source, name) > typicalCount(source, best) ? name : best),
    usual,
  );

/** Another language in which a source that has a syntax error may be valid. */
export const otherLanguageFor = (source: string, tried: ProgramLanguage): ProgramLanguage | undefined =>
  PROGRAM_LANGUAGE_NAMES.find(
    (name) => name !== tried && (typicalCount(source, name) > 0 || !typicalCount(source, tried)),
  );

export const languageOfFile = (fileName: string): ProgramLanguage | undefined =>
  PROGRAM_LANGUAGE_NAMES.find((name) => PROGRAM_LANGUAGES[name].extension.test(fileName));

/** Whether a file holds a program, whatever its name. A maze's lines may look like comments, so those do not count. */
export const isSource = (text: string): boolean =>
  /^[ \t]*(?:def \w+\(|(?:async )?function \w+ ?\(|(?:const|let|var) \w+ ?=|print\()/m.test(text) ||
  isOtherLanguage(text);

/** Java, C, C++ or C#, which cannot be run here. */
export const isOtherLanguage = (source: string): boolean =>
  /^[ \t]*(?:#include\b|import java\.|using (?:namespace|System)\b|public (?:class|static) )/m.test(source);

/** The languages that the editor holds. Java does not run in the page: it is recorded with a JDK, and played here. */
export const SOURCE_LANGUAGES = {
  ...PROGRAM_LANGUAGES,
  java: { title: 'Java', extension: /\.java$/i, indent: '    ' },
};
export type SourceLanguage = keyof typeof SOURCE_LANGUAGES;
export const SOURCE_LANGUAGE_NAMES = Object.keys(SOURCE_LANGUAGES) as SourceLanguage[];

export const sourceLanguageOfFile = (fileName: string): SourceLanguage | undefined =>
  SOURCE_LANGUAGE_NAMES.find((name) => SOURCE_LANGUAGES[name].extension.test(fileName));

const JAVA_LINE =
  /^[ \t]*(?:import javax?\.|public (?:class|final|static) |(?:static )?void main ?\((?:String|\))|System\.out\.print)/m;
const NEVER_JAVA_LINE =
  /^[ \t]*(?:#include\b|using \w|def \w+\(|(?:async )?function \w+ ?\(|(?:const|let) \w+ ?=|console\.log\()|^print\(/m;

/** Like `guessLanguage`, but the result may be Java. Java's comments and loops look like JavaScript's, so they do not count. */
export function guessSourceLanguage(source: string, usual: SourceLanguage = 'python'): SourceLanguage {
  if ((usual === 'java' || JAVA_LINE.test(source)) && !NEVER_JAVA_LINE.test(source)) return 'java';
  return guessLanguage(source, usual === 'java' ? undefined : usual);
}
