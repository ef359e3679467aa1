// The script of a SCORM package's page. It shows the activity, and reports progress and scores to the LMS.
import type { PackagedActivity } from '../../features/export/scorm/activity.js';
import { Lms } from './lms.js';
import { LearnerRecord } from './learner-record.js';
import { fractionOf } from '../score.js';

declare const packagedActivity: PackagedActivity;

const { title, lang, attributes, words } = packagedActivity;
const statusLine = document.querySelector('p')!;
const element = document.createElement('maze-animator');

function showStatus(status: keyof typeof words | undefined): void {
  statusLine.textContent = status ? words[status] : '';
  statusLine.toggleAttribute('data-trouble', status !== undefined && status !== 'saved' && status !== 'review');
}

function connect(lms: Lms): void {
  // One package can be uploaded as two activities, which then differ only in their addresses.
  const record = new LearnerRecord(lms, JSON.stringify([location.pathname, attributes]));
  element.setAttribute('learner', record.learner);
  if ('student' in attributes)
    element.setAttribute('student', lms.read('core.student_name') || record.learner || 'ask');
  if (record.code) element.setAttribute('attempt-code', record.code);
  // Without a quiz or an exercise, the element replays the code, and takes no answers.
  if (record.code && record.mode === 'review') for (const name of ['quiz', 'exercise']) element.removeAttribute(name);

  function send(): void {
    record.send();
    showStatus(record.status);
  }
  function update(code: string, score?: number): void {
    record.update(code, score);
    showStatus(record.status);
  }
  element.addEventListener('maze-progress', ({ detail }) => update(detail.code));
  element.addEventListener('maze-result', ({ detail }) => update(detail.code, fractionOf(detail)));
  addEventListener('online', () => record.status === 'failed' && send());
  addEventListener('pagehide', () => {
    if (record.status === 'failed') send();
    lms.finish();
  });
  send();
}

document.title = title;
document.documentElement.lang = lang;
for (const [name, value] of Object.entries({ theme: 'light', ...attributes })) element.setAttribute(name, value);
if ('student' in attributes) element.setAttribute('student', 'ask');
const lms = Lms.connect();
if (lms) connect(lms);
else showStatus('missing');
document.querySelector('main')!.append(element);
