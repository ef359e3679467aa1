// A made-up class, and its codes as an LMS would export them.
import { codeOf } from '../../src/judge/homework/result-code.js';
import { exerciseOf } from '../../src/judge/homework/trace-exercise/exercise.js';
import { workOf } from '../../src/judge/homework/work.js';

export const TASK = { exercise: 'trace', rows: '5', cols: '5', seed: 'week 3' };

/** The code of a student who chooses some other cell at their first `mistakes` questions. */
export function tracedBy(student, mistakes = 0) {
  const { questions } = exerciseOf(workOf(TASK, student));
  const answers = questions.map(({ answer, alsoRight }, index) => {
    const wrong = Array.from({ length: 27 }, (_, n) => n).filter((n) => n !== answer && !alsoRight.includes(n));
    return index < mistakes ? wrong[(7 * index + mistakes) % wrong.length] : answer;
  });
  return codeOf({ task: TASK, student, number: 1, answers });
}

/** Moodle's grading worksheet, from pairs of a name and the text handed in. */
export const worksheetOf = (rows) =>
  [
    '\ufeffIdentifier,"Full name",Status,"Online text"',
    ...rows.map(([name, text], index) => `"Participant ${index}","${name}",Submitted,"${text.replaceAll('"', '""')}"`),
  ].join('\r\n');
