// The script of the sandboxed frame. It starts and ends workers, and runs no program itself, so it answers
// for as long as its process lives.
//
// The frame can fetch nothing, so the page fetches Python and hands it over. A worker that takes too much memory ends
// the frame's process without any event, so the page pings the frame before and during a run, and replaces a silent
// one.
import type { FrameCommand } from '../judge/program/task.js';

const workers = new Map<number, Worker>();

function obey({ data: order, ports: [port] }: MessageEvent<FrameCommand>): void {
  if (order.kind === 'ping') port.postMessage(null);
  else if (order.kind === 'start') start(order.id, order.source, port);
  else {
    workers.get(order.id)?.terminate();
    workers.delete(order.id);
  }
}

function start(id: number, source: string, port: MessagePort): void {
  // Pyodide needs a module worker, and in a sandboxed frame Chromium starts none from a blob.
  const worker = new Worker(`data:text/javascript,${encodeURIComponent(source)}`, { type: 'module' });
  workers.set(id, worker);
  // The port stays here until the worker is known to run, so that a failure can be reported.
  worker.onerror = ({ message }) => port.postMessage(JSON.stringify({ ending: { message: message ?? 'no worker' } }));
  worker.onmessage = () => {
    worker.onmessage = worker.onerror = null;
    worker.postMessage(null, [port]);
  };
}

addEventListener('message', ({ source, ports: [port] }) => {
  // Outside a sandbox this page would lend its site's origin to whoever framed it.
  if (source !== parent || origin !== 'null' || !port) return;
  port.onmessage = obey;
  port.postMessage(null);
});
