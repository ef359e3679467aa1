// Anybody can write a code, so its task is run where it can be stopped.
import { MazeError } from '../../core/errors.js';
import type { Attempt } from '../../judge/homework/attempt.js';
import { markAttempt } from '../../judge/homework/mark.js';
import type { Verdict } from './gradebook.js';

function verdictOn(attempt: Attempt): Verdict {
  try {
    return { marking: markAttempt(attempt) };
  } catch (error) {
    return { refusal: error instanceof MazeError ? error.description : (error as Error).message };
  }
}

onmessage = ({ data }: MessageEvent<Attempt>) => postMessage(verdictOn(data));
