// The worker's side of the messages that `FrameCommand` describes, in judge/program/task.ts.
import type { Batch } from '../judge/program/record.js';
import type { PackedFiles, Task } from '../judge/program/task.js';

/**
 * Runs a task, and sends batches of which the last has the ending. Returns whether the interpreter is clean for another
 * task.
 */
export type Run = (task: Task, send: (batch: Batch) => void) => boolean | Promise<boolean>;

const nextMessage = <Data>(target: EventTarget) =>
  new Promise<MessageEvent<Data>>((resolve) =>
    target.addEventListener('message', (event) => resolve(event as MessageEvent<Data>), { once: true }),
  );

/** Starts an interpreter, and runs tasks until one leaves state behind. */
export async function serve(start: (packed: PackedFiles) => Run | Promise<Run>): Promise<void> {
  postMessage(null);
  const [port] = (await nextMessage(globalThis)).ports;
  // Keep references to these functions, because a student's program may replace them.
  const [post, stringify] = [port.postMessage.bind(port), JSON.stringify];
  const send = (batch: Batch) => post(stringify(batch));
  port.start();
  try {
    const run = await start((await nextMessage<PackedFiles>(port)).data);
    send({});
    while (await run((await nextMessage<Task>(port)).data, send)) post(true);
  } catch (error) {
    // The interpreter itself has failed, and not the student's program.
    send({ ending: { kind: 'exception', message: String(error) } });
  }
  post(false);
}
