// The messages between embed.html and the page around it: the element's events, the height that the frame needs, and
// SPLICE, by which a host such as Runestone keeps a student's state and score.
import { resultOrError as tryTo, MazeError } from '../../core/errors.js';
import type { Attempt } from '../../judge/homework/attempt.js';
import { readCode } from '../../judge/homework/result-code.js';
import { fractionOf, scoreOfCode } from '../score.js';

const FORWARDED_EVENTS = ['maze-answer', 'maze-solved', 'maze-result'] as const;

const post = (message: object) => parent !== window && parent.postMessage(message, '*');

export const askForHeight = (height: number) => post({ subject: 'lti.frameResize', height: Math.ceil(height) });

export function forwardEvents(): void {
  for (const type of FORWARDED_EVENTS)
    addEventListener(type, ({ detail }) => post({ source: 'maze-animator', type, detail }));
}

type Attributes = Record<string, string>;

/** What the host keeps. The score is that of the last finished attempt, and is absent until there is one. */
interface HostState {
  code?: string;
  score?: number;
}

/** One opening of an activity. A new address begins a new launch. */
interface Launch {
  requestId: string;
  attributes: Attributes;
  show(attributes: Attributes): void;
  hasAnswer: boolean;
  /** The state never holds an attempt that came from the browser's storage, which may be another person's. */
  state: HostState;
}

/** Most hosts never answer, so the work is shown after this wait. If an answer comes later, the work is shown again. */
const ANSWER_WAIT_MS = 500;

let launch: Launch | undefined;
let [waitTimer, reportTimer] = [0, 0];
let messageCount = 0;
const newId = () => `maze-animator-${++messageCount}`;

function report(): void {
  const { state } = launch!;
  clearTimeout(reportTimer);
  const score = state.score === undefined ? {} : { score: state.score };
  post({ subject: 'SPLICE.reportScoreAndState', message_id: newId(), ...score, state });
}

function attemptIn(code = ''): Attempt | undefined {
  const attempt = tryTo(() => readCode(code));
  return attempt instanceof MazeError ? undefined : attempt;
}

/** Whether every answer in a code was given in this launch. A program's answers all come at once, and others one by one. */
function isFromThisLaunch(code: string, { state }: Launch): boolean {
  const [now, before] = [attemptIn(code), attemptIn(state.code)];
  if (!now) return false;
  const known = before?.student === now.student && before.number === now.number ? before.answers.length : 0;
  return now.task.exercise === 'program' || now.answers.length <= known + 1;
}

function onProgress(code: string): void {
  if (!launch || !(launch.hasAnswer || isFromThisLaunch(code, launch))) return;
  launch.state = { ...launch.state, code };
  clearTimeout(reportTimer);
  // The last answer brings a result too. A host keeps each message as an answer, so the two must go as one.
  if (launch.hasAnswer) reportTimer = window.setTimeout(report);
}

/** A host that has not answered may still take scores. */
function onResult(code: string, score: number): void {
  if (!launch || !(launch.hasAnswer || (code && code === launch.state.code))) return;
  launch.state = { code, score };
  report();
}

function stateIn(answer: unknown): HostState {
  const { code, score } = Object(answer);
  if (typeof code !== 'string') return {};
  // Version 1.0 stored a score of 0 for unfinished work.
  return { code, score: scoreOfCode(code) ?? (Number(score) || undefined) };
}

function onAnswer(answer: { state?: HostState; user_id?: unknown }, current: Launch): void {
  clearTimeout(waitTimer);
  const [own, hosts] = [current.state, stateIn(answer.state)];
  // A result from before a late answer has been reported, so it is newer than the state in that answer.
  const keepsOwn = own.score !== undefined || !hosts.code || 'attempt-code' in current.attributes;
  const code = keepsOwn ? own.code : hosts.code;
  Object.assign(current, { hasAnswer: true, state: { code, score: own.score ?? hosts.score } });
  const learner = String(answer.user_id ?? current.attributes.learner ?? '');
  current.show({ ...current.attributes, learner, ...(code && { 'attempt-code': code }) });
  const hasNewWork = keepsOwn && code !== current.attributes['attempt-code'];
  const lacksScore = (hosts.score ?? 0) !== (answer.state?.score ?? 0);
  if (hasNewWork || lacksScore) report();
}

/** Calls `show` with the attributes that the host's state calls for, and again if the host answers late. */
export function askForState(attributes: Attributes, show: Launch['show']): void {
  clearTimeout(waitTimer);
  clearTimeout(reportTimer);
  launch = undefined;
  if (parent === window || !('quiz' in attributes || 'exercise' in attributes)) return show(attributes);
  launch = { requestId: newId(), attributes, show, hasAnswer: false, state: { code: attributes['attempt-code'] } };
  waitTimer = window.setTimeout(() => show(attributes), ANSWER_WAIT_MS);
  post({ subject: 'SPLICE.getState', message_id: launch.requestId });
}

export function connectToSplice(): void {
  addEventListener('maze-progress', ({ detail }) => onProgress(detail.code));
  addEventListener('maze-result', ({ detail }) => onResult(detail.code, fractionOf(detail)));
  addEventListener('message', ({ source, data }) => {
    if (source !== parent || data?.subject !== 'SPLICE.getState.response' || data.error) return;
    if (launch && !launch.hasAnswer && data.message_id === launch.requestId) onAnswer(data, launch);
  });
}
