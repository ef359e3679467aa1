// Loads Pyodide where there is no network, from files that the page has handed over.
import type { PackedFiles } from '../../judge/program/task.js';
import type { PyodideScripts } from './index.js';

/** Pyodide needs an address for its files. No request is ever sent there. */
const FOLDER = 'https://pyodide.invalid/';

function bytesOf(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

async function unpack(pieces: string[], type: string): Promise<Response> {
  // A Blob would be simpler, but WebKit cannot read one in a sandboxed frame's worker.
  const packed = new ReadableStream<BufferSource>({
    start(stream) {
      for (const piece of pieces) stream.enqueue(bytesOf(piece));
      stream.close();
    },
  });
  const bytes = await new Response(packed.pipeThrough(new DecompressionStream('gzip'))).arrayBuffer();
  return new Response(bytes, { headers: { 'content-type': type } });
}

/** A blob address keeps stack traces short. WebKit cannot import one here, and gets a data address. */
async function importPacked(pieces: string[]) {
  const type = 'text/javascript';
  const source = await (await unpack(pieces, type)).text();
  return import(/* @vite-ignore */ URL.createObjectURL(new Blob([source], { type }))).catch(
    () => import(/* @vite-ignore */ `data:${type},${encodeURIComponent(source)}`),
  );
}

export async function unpackPython(packed: PackedFiles): Promise<PyodideScripts> {
  const [loader, runtime, lockFileContents] = await Promise.all([
    importPacked(packed['pyodide.mjs']),
    importPacked(packed['pyodide.asm.mjs']),
    unpack(packed['pyodide-lock.json'], 'application/json').then((lock) => lock.text()),
  ]);
  return {
    createModule: runtime.default,
    async loadPyodide(options) {
      const realFetch = fetch;
      globalThis.fetch = async (address) => unpack(packed[String(address).slice(FOLDER.length)], 'application/wasm');
      const pyodide = await loader.loadPyodide({ ...options, indexURL: FOLDER, lockFileContents });
      globalThis.fetch = realFetch;
      return pyodide;
    },
  };
}
