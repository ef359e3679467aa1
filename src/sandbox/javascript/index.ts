// Runs a student's JavaScript, and sends a record of what the program does.
import { inspect } from 'node-inspect-extracted';
import type { Batch, Ending } from '../../judge/program/record.js';
import type { Task } from '../../judge/program/task.js';
import { DeepCalls } from './deep-calls.js';
import { environmentFor } from './environment.js';
import { nextTask, onUnhandledRejection, Timers } from './event-loop.js';
import { HOOKS, instrument, type Instrumented, type ParseError } from './instrument.js';
import { PROVIDED_NAMES, PROVIDED_VARIABLES, providedNames } from './provided.js';
import { Tracer } from './tracer.js';

const MESSAGE_LENGTH = 500;
/** What browsers throw when they refuse memory and live on. Firefox throws a string. */
const OUT_OF_MEMORY = /^(RangeError: (Array buffer allocation failed|Out of memory)|Uncaught 'out of memory')/;

function endingOf(error: unknown, line: number | undefined): Ending {
  const words = error instanceof Error ? `${error.name}: ${error.message}` : `Uncaught ${inspect(error)}`;
  if (OUT_OF_MEMORY.test(words)) return { kind: 'out-of-memory', line };
  const isOverflow = /^(RangeError: Maximum call stack|InternalError: too much recursion)/.test(words);
  return { kind: isOverflow ? 'too-deep' : 'exception', message: words.slice(0, MESSAGE_LENGTH), line };
}

function syntaxEnding(error: ParseError): Ending {
  const message = `SyntaxError: ${error.message.replace(/ \(\d+:\d+\)$/, '')}`;
  return { kind: 'syntax-error', message, line: error.loc?.line };
}

/**
 * Runs the program as a function inside another that takes the globals, so that the program may declare the same names.
 */
function start({ code, isModule, scopes }: Instrumented, task: Task, tracer: Tracer, timers: Timers): unknown {
  const globals: Record<string, unknown> = {
    ...Object.fromEntries([...scopes.implicit].map((name) => [name, undefined])),
    ...environmentFor(task, tracer, timers),
    [HOOKS.tracer]: tracer,
    [HOOKS.deep]: new DeepCalls(),
  };
  const used = PROVIDED_NAMES.filter((name) => scopes.free.has(name));
  // A program that has its own maze and forgets to declare `visited` or `start` should get the usual error.
  if (
    used.some((name) => ['passages', 'around', 'goals'].includes(name)) ||
    (used.includes('start') && used.length === 1)
  ) {
    const provided = providedNames(task.world);
    for (const name of used) globals[name] = provided[name];
    tracer.note({ kind: 'read', from: 'names' });
  }
  const enclose = new Function(...Object.keys(globals), `return ${isModule ? 'async ' : ''}function(){${code}\n}`);
  return enclose(...Object.values(globals)).call(isModule ? undefined : globals.exports);
}

export async function runJavaScript(task: Task, send: (batch: Batch) => void): Promise<void> {
  let program: Instrumented;
  try {
    program = instrument(task.source, task.isTraced, PROVIDED_VARIABLES);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    return send({ ending: syntaxEnding(error as ParseError) });
  }

  const tracer = new Tracer(send);
  const timers = new Timers();
  tracer.sites = program.sites;
  const fail = (error: unknown) => tracer.end(endingOf(error, tracer.lineOf(error)));
  const stopListening = onUnhandledRejection(fail);
  try {
    Promise.resolve(start(program, task, tracer, timers)).catch(fail);
    do await nextTask();
    while (!tracer.isOver && timers.fireNext());
  } catch (error) {
    fail(error);
  }
  // A browser reports a rejected promise in a separate task.
  await new Promise((resolve) => setTimeout(resolve));
  stopListening();
  if (task.isTraced && !tracer.isOver && !tracer.hasCalled && program.defined.length > 0)
    tracer.note({ kind: 'uncalled', functions: program.defined });
  tracer.close();
}
