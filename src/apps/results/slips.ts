// Each kind of work names its own mistakes, in its strings.
import type { MistakeKind } from '../../judge/homework/trace/index.js';
import type { Mistake } from '../../judge/quiz/mistakes.js';
import { fill } from '../../element/text/strings.js';
import { capitalized, type Phrases } from '../../lang/phrase.js';
import { homeworkStrings } from '../../lang/en/homework.js';
import { quizStrings } from '../../lang/en/quiz.js';
import { results as englishResults } from '../../lang/en/results.js';
import { translation } from './strings.js';

// The compiler asks for a name for each kind of mistake.
const PHRASES: Phrases = { ...englishResults, ...quizStrings, ...homeworkStrings } satisfies Record<
  `slipQuiz${Mistake['kind'] | 'Shown'}` | `slipTrace${MistakeKind}`,
  string
>;

export function slipText(kind: string): string {
  const key = `slip${capitalized(kind)}`;
  const { results, strings } = translation() ?? {};
  return fill(results?.[key] ?? strings?.[key] ?? PHRASES[key] ?? kind, {});
}
