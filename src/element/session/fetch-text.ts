import { MazeError, quoted } from '../../core/errors.js';
import { checkTextLength } from '../../core/limits.js';

export async function fetchText(address: string, signal: AbortSignal): Promise<string | MazeError> {
  const failure = (reason: string) =>
    new MazeError('load-failed', `src ${quoted(address)} could not be loaded: ${reason}`);
  try {
    const response = await fetch(address, { signal });
    if (!response.ok) return failure(`the server answered ${response.status}. Check the address.`);
    checkTextLength(Number(response.headers.get('content-length')));
    return await response.text();
  } catch (error) {
    return error instanceof MazeError
      ? error
      : failure('it is out of reach of this page. Serve both from one site, or put the maze in a <pre>.');
  }
}
