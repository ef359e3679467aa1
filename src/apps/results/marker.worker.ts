// Marks attempts. Anybody can write a result code, so its task runs in a worker, which the page can stop.
import { MazeError } from '../../core/errors.js';
import type { Attempt } from '../../judge/homework/attempt.js';
import { markAttempt } from '../../judge/homework/marking.js';
import type { Verdict } from './rows.js';

function verdictOn(attempt: Attempt): Verdict {
  try {
    return { marking: markAttempt(attempt) };
  } catch (error) {
    return { refusal: error instanceof MazeError ? error.description : (error as Error).message };
  }
}

onmessage = ({ data }: MessageEvent<Attempt>) => postMessage(verdictOn(data));
