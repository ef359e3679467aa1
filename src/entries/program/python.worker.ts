// The worker that runs Python.
import { startPython } from '../../sandbox/python/index.js';
import { serve } from '../../sandbox/serve.js';
import { unpackPython } from '../../sandbox/python/unpack.js';

void serve(async (packed) => startPython(await unpackPython(packed)));
