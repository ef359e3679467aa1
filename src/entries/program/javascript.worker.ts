// The worker that runs JavaScript.
import { runJavaScript } from '../../sandbox/javascript/index.js';
import { serve } from '../../sandbox/serve.js';

// A program can change any built-in object, and nothing restores those, so each run has a new worker.
void serve(() => (task, send) => runJavaScript(task, send).then(() => false));
