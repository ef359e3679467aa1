// The files that run the page's tracer on the machine's own Python, as text.
import { MODULES } from '../../../sandbox/python/package.js';
import arrays from './arrays.py?raw';
import record from './record.py?raw';
import serve from './serve.py?raw';
import settrace from './settrace.py?raw';
import start from './start.py?raw';

/** By relative path. `start.py` takes the name of the module to run. */
export const PYTHON_FILES: Record<string, string> = {
  'start.py': start,
  ...Object.fromEntries(
    Object.entries({ ...MODULES, __init__: '', arrays, record, serve, settrace }).map(([name, text]) => [
      `maze_animator/${name}.py`,
      text,
    ]),
  ),
};
