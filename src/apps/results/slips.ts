// Each kind of work names its own mistakes, in its strings.
import { PROGRAM_SLIP_STRINGS } from '../../judge/homework/program/slips.js';
import { fill } from '../../element/text/strings.js';
import { capitalized, type Phrases } from '../../lang/phrase.js';
import { feature as quiz } from '../../features/quiz/index.js';
import { feature as tracing } from '../../features/homework/trace-exercise/index.js';
import { feature as walking } from '../../features/homework/walk-exercise/index.js';
import { translation } from './strings.js';

const PHRASES: Phrases = { ...PROGRAM_SLIP_STRINGS, ...quiz.strings, ...tracing.strings, ...walking.strings };

export function slipText(kind: string): string {
  const key = `slip${capitalized(kind)}`;
  const { results, strings } = translation() ?? {};
  return fill(results?.[key] ?? strings?.[key] ?? PHRASES[key] ?? kind, {});
}
