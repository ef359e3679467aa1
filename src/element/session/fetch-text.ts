import { errorMessage } from '../../lang/en/errors.js';
import { MazeError, quoted } from '../../core/errors.js';
import { checkTextLength } from '../../core/limits.js';

export async function fetchText(address: string, signal: AbortSignal): Promise<string | MazeError> {
  try {
    const response = await fetch(address, { signal });
    if (!response.ok)
      return new MazeError(
        'load-failed',
        errorMessage('srcServerError', { address: quoted(address), status: response.status }),
      );
    checkTextLength(Number(response.headers.get('content-length')));
    return await response.text();
  } catch (error) {
    return error instanceof MazeError
      ? error
      : new MazeError('load-failed', errorMessage('srcUnreachable', { address: quoted(address) }));
  }
}
