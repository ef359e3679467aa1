// Runs a student's JavaScript, and sends a record of what the program does, or else the run's Outcome.
import { inspect } from 'node-inspect-extracted';
import type { Batch, Ending } from '../../judge/program/record.js';
import { momentLimitOf, type Task } from '../../judge/program/task.js';
import { Counter } from './counter.js';
import { environmentFor, FILE } from './environment.js';
import { nextTask, onUnhandledRejection, Timers } from './event-loop.js';
import type { Detail, Instrumented, ParseError } from './instrument.js';
import { takeSnapshot } from './isolation.js';
import { instrumented, Modules, syntaxEnding } from './modules.js';
import { HALT, type Monitor } from './monitor.js';
import { providedFor } from './provided.js';
import { Tracer } from './tracer.js';

/** Waiting for a timer takes far longer than a round of a loop. */
const WORK_OF_TIMER = 10;
const MESSAGE_LENGTH = 500;
/** What browsers throw when they refuse memory and live on. Firefox throws a string. */
const OUT_OF_MEMORY = /^(RangeError: (Array buffer allocation failed|Out of memory)|Uncaught 'out of memory')/;

function endingOf(error: unknown, monitor: Monitor): Ending {
  monitor.probes.restoreMessage(error);
  const location = monitor.locationOf(error);
  const words = error instanceof Error ? `${error.name}: ${error.message}` : `Uncaught ${inspect(error)}`;
  if (OUT_OF_MEMORY.test(words)) return { kind: 'out-of-memory', ...location };
  const isOverflow = /^(RangeError: Maximum call stack|InternalError: too much recursion)/.test(words);
  return { kind: isOverflow ? 'too-deep' : 'exception', message: words.slice(0, MESSAGE_LENGTH), ...location };
}

/** The same ending, for an error that is in the task's call and on no line of the program. */
const inCall = ({ kind, message }: Ending, { call }: Task): Ending => ({
  kind,
  message: `program-call="${call?.trim()}": ${message}`,
});

/** Waits for a promise, and runs an iterator to its end. Gives what that returns, or else the list of what it yields. */
async function settled(pending: unknown): Promise<unknown> {
  const value = (await pending) as AsyncGenerator | undefined;
  if (typeof value?.next !== 'function' || !(Symbol.iterator in value || Symbol.asyncIterator in value)) return value;
  for (const items = []; ;) {
    const step = await value.next();
    if (step.done) return step.value ?? items;
    items.push(step.value);
  }
}

type Callable = (...args: unknown[]) => unknown;

/** Runs the program, and then the task's call. */
async function start(
  program: Instrumented,
  call: Instrumented | undefined,
  task: Task,
  monitor: Monitor,
  timers: Timers,
) {
  const provided = providedFor(task, program.scopes, call?.scopes);
  if (provided?.usesGrid && !task.tiles) return monitor.end({ kind: 'needs-squares' });
  if (provided) monitor.note({ kind: 'read', from: 'names', ...(provided.usesGrid && { name: 'grid' }) });
  monitor.skipsExamples = provided?.isOnlyForCall ?? false;
  const modules = new Modules(
    environmentFor(task, monitor, timers),
    monitor,
    call !== undefined,
    task.workLimit === undefined,
  );
  if (!call) return modules.run(program, FILE, provided?.forProgram);

  // The call stands at the end of the program, where it sees the names of the top level.
  const names = [...call.scopes.free].filter(
    (name) => provided?.inCall.includes(name) || !(program.scopes.declares(name) || program.scopes.implicit.has(name)),
  );
  const lastLine = `return $maze$c=>eval($maze$c)`;
  const evaluate = (await modules.run(program, FILE, provided?.forProgram, lastLine)) as (code: string) => Callable;
  // The top level may have ended early, with `return`.
  if (typeof evaluate !== 'function') return;
  // A script may export a function that has no name at its top level.
  const { exports } = modules.main;
  const given = provided?.forCall(monitor.called) ?? {};
  for (const name of names) {
    const exported = typeof exports === 'function' && (exports as Callable).name === name ? exports : exports?.[name];
    if (typeof exported === 'function' || (exported !== undefined && !(name in given))) given[name] = exported;
  }
  monitor.beginCall();
  try {
    monitor.endCall(await settled(evaluate(`(${Object.keys(given)})=>{${call.code}\n}`)(...Object.values(given))));
  } catch (error) {
    if (monitor.cameFromFunction(error)) throw error;
    monitor.end(inCall(endingOf(error, monitor), task));
  }
}

/** Returns whether the global object and the usual built-in objects are as they were before the run. */
export async function runJavaScript(task: Task, send: (batch: Batch) => void): Promise<boolean> {
  const { workLimit } = task;
  const monitor =
    workLimit === undefined ? new Tracer(send, momentLimitOf(task), task.unfold) : new Counter(send, workLimit);
  let program: Instrumented | undefined;
  let call: Instrumented | undefined;
  const add = (source: string, detail: Detail) => monitor.addFile(instrumented(source, detail, monitor.placementOf()));
  try {
    program = add(task.source, workLimit === undefined ? 'variables' : 'lines');
    if (task.call?.trim()) call = add(`return (${task.call.replace(/;\s*$/, '')}\n)`, 'work');
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    const ending = syntaxEnding(error as ParseError);
    monitor.end(program ? inCall(ending, task) : ending);
    monitor.close();
    return true;
  }

  const restore = takeSnapshot([...program.scopes.free, ...(task.files ? ['Set', 'Map', 'JSON', 'Date'] : [])]);
  const timers = new Timers();
  const fail = (error: unknown) => error !== HALT && monitor.end(endingOf(error, monitor));
  const stopListening = onUnhandledRejection(fail);
  try {
    start(program, call, task, monitor, timers).catch(fail);
    for (await nextTask(); !monitor.isOver && timers.fireNext(); await nextTask()) monitor.count(WORK_OF_TIMER);
  } catch (error) {
    fail(error);
  }
  // A browser reports a rejected promise in a separate task.
  await new Promise((resolve) => setTimeout(resolve));
  const isRestored = restore();
  stopListening();
  if (!call && !monitor.isOver && monitor.called.size === 0 && program.defined.length > 0)
    monitor.note({ kind: 'uncalled', functions: program.defined });
  monitor.close();
  return isRestored;
}
