// What the students are asked to write.
import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { MazeError, resultOrError } from '../../../core/errors.js';
import { readTeacherMazes } from '../../../judge/testing/teacher-mazes.js';
import { type Lesson, withAttributes } from '../lesson.js';
import { t } from '../strings.js';
import { radios, valueOf } from './controls.js';
import { assignmentOf, settingOf } from './settings.js';

const USUAL_CALL = 'solve(grid, start, goal)';

/** A Java exercise ends with no result code, so it has no use for the student's name. */
function withLanguage(lesson: Lesson, language: string): Lesson {
  const { student } = lesson.attributes;
  const wasJava = settingOf(lesson, 'programLanguage') === 'java';
  return withAttributes(lesson, {
    'program-language': language || undefined,
    student: language === 'java' && student === 'ask' ? undefined : wasJava ? (student ?? 'ask') : student,
  });
}

function hasCosts(lesson: Lesson): boolean {
  const read = resultOrError(() => readTeacherMazes(assignmentOf(lesson)));
  return !(read instanceof MazeError) && read.mazes.some(({ maze }) => maze.plain.isWeighted());
}

const checkbox = (name: string, label: string, isChecked: boolean, onToggle: () => void) =>
  html`<label class="check">
    <input type="checkbox" name=${name} .checked=${live(isChecked)} @change=${onToggle} />${label}
  </label>`;

export function taskFields(lesson: Lesson, change: (lesson: Lesson) => void) {
  const { call, answer, minimizes } = assignmentOf(lesson);
  const set = (changes: Record<string, string | undefined>) => change(withAttributes(lesson, changes));
  const [isBest, isByCost] = [minimizes !== 'nothing', minimizes === 'cost'];
  const languages = { python: 'Python', javascript: 'JavaScript', java: 'Java', '': t('assignmentEitherLanguage') };
  const answers = { found: t('assignmentFound'), moves: t('assignmentMoves'), path: t('assignmentPath') };
  const forms = { function: t('assignmentFunction'), program: t('assignmentWholeProgram') };
  // The page's solver says what the test asks of a path: nothing, the fewest moves or the lowest cost.
  const chooseAnswer = (kind: string) =>
    set({ 'program-answer': kind, ...(kind === 'moves' && !isBest && { solver: 'bfs' }) });
  const asksLength = answer !== 'found' && isBest;
  return html`<section>
    ${radios('program-language', t('assignmentLanguage'), languages, settingOf(lesson, 'programLanguage') ?? '', (to) =>
      change(withLanguage(lesson, to)),
    )}
    ${radios('program-answer', t('assignmentAnswer'), answers, answer, chooseAnswer)}
    ${
      answer === 'path'
        ? checkbox('shortest', t('assignmentShortest'), isBest, () => set({ solver: isBest ? 'dfs' : 'bfs' }))
        : nothing
    }
    ${
      asksLength && (isByCost || hasCosts(lesson))
        ? checkbox('by-cost', t('assignmentByCost'), isByCost, () => set({ solver: isByCost ? 'bfs' : 'dijkstra' }))
        : nothing
    }
    ${radios('program-form', t('assignmentForm'), forms, call ? 'function' : 'program', (form) =>
      set({ 'program-call': form === 'function' ? USUAL_CALL : undefined }),
    )}
    ${
      call
        ? html`<label class="field">
            ${t('assignmentCall')}
            <input
              type="text"
              name="program-call"
              spellcheck="false"
              autocapitalize="off"
              .value=${call}
              @change=${(event: Event) => set({ 'program-call': valueOf(event).trim() || undefined })}
            />
          </label>`
        : html`<p class="quiet">${t('assignmentWholeProgramNote')}</p>`
    }
  </section>`;
}
