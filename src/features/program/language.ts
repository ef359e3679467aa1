import type { ProgramLanguage } from '../../judge/program/record.js';

/** Lines that only one of the two languages has. */
const SIGNS: Record<ProgramLanguage, RegExp> = {
  python:
    /^[ \t]*(?:(?:def|class|if|elif|else|for|while|try|except|with)\b.*:[ \t]*(?:#.*)?$|import [\w., ]+$|from [\w.]+ import |print\(|#(?!!))/gm,
  javascript:
    /^[ \t]*(?:(?:const|let|var) [\w$[{]|(?:async )?function\b|console\.|\/\/|\/\*|(?:if|for|while) ?\(.*\) ?\{)/gm,
};

export function guessLanguage(source: string): ProgramLanguage {
  const count = (language: ProgramLanguage) => source.match(SIGNS[language])?.length ?? 0;
  return count('javascript') > count('python') ? 'javascript' : 'python';
}

export function languageOfFile(name: string): ProgramLanguage | undefined {
  if (/\.pyw?$/i.test(name)) return 'python';
  return /\.[cm]?js$/i.test(name) ? 'javascript' : undefined;
}

/** Java, C, C++ or C#, which cannot be run here. */
export const isOtherLanguage = (source: string): boolean =>
  /^[ \t]*(?:#include\b|import java\.|using (?:namespace|System)\b|public (?:class|static) )/m.test(source);
