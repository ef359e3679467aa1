// The worker that runs JavaScript.
import { runJavaScript } from '../../sandbox/javascript/index.js';
import { serve } from '../../sandbox/serve.js';

// A program can change any built-in object, and only the usual ones are restored. So only the runs of one test share a
// worker.
void serve(() => async (task, send) => (await runJavaScript(task, send)) && task.workLimit !== undefined);
