// The score, from 0 to 1, that the embed page and the SCORM page report to their host.
import { MazeError, resultOrError } from '../core/errors.js';
import { readCode } from '../judge/homework/result-code.js';
import { markAttempt } from '../judge/homework/marking.js';

export const fractionOf = ({ score, outOf }: { score: number; outOf: number }): number =>
  outOf > 0 ? score / outOf : 1;

/** Undefined unless the code is of a finished attempt. */
export function scoreOfCode(code: string): number | undefined {
  const marking = resultOrError(() => markAttempt(readCode(code)));
  return marking instanceof MazeError || !marking.isFinished ? undefined : fractionOf(marking);
}
