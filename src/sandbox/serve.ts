// A worker's side of judge/program/protocol.ts.
import type { PackedFiles, Task } from '../judge/program/task.js';
import type { Batch } from '../judge/program/record.js';

/** The last batch has the ending. It gives whether the language is again as it was at its start. */
export type Run = (task: Task, send: (batch: Batch) => void) => boolean | Promise<boolean>;

const nextMessage = <Data>(target: EventTarget) =>
  new Promise<MessageEvent<Data>>((resolve) =>
    target.addEventListener('message', (event) => resolve(event as MessageEvent<Data>), { once: true }),
  );

/** Starts a language, and runs tasks until one leaves something behind. */
export async function serve(start: (packed: PackedFiles) => Run | Promise<Run>): Promise<void> {
  postMessage(null);
  const [port] = (await nextMessage(globalThis)).ports;
  // Taken now, since a program may replace them.
  const [post, stringify] = [port.postMessage.bind(port), JSON.stringify];
  const send = (batch: Batch) => post(stringify(batch));
  port.start();
  try {
    const run = await start((await nextMessage<PackedFiles>(port)).data);
    send({});
    while (await run((await nextMessage<Task>(port)).data, send)) post(true);
  } catch (error) {
    // The language itself has failed.
    send({ ending: { kind: 'exception', message: String(error) } });
  }
  post(false);
}
