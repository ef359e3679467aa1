import { MazeError, quoted } from '../../core/errors.js';
import { checkTextLength } from '../../core/limits.js';
import { errorMessage } from '../../lang/en/errors.js';

export type FetchText = (address: string, signal: AbortSignal) => Promise<string | MazeError>;

/** Holds the request for the `src` setting. A new request cancels the old one. */
export class SrcFetcher {
  /** The text or the error. Undefined during a request, and if there is no address. */
  result: string | MazeError | undefined;
  /** Resolves when the current request has ended, however it ends. */
  ended = Promise.resolve();
  #address: string | undefined;
  #request: AbortController | undefined;

  constructor(
    private readonly fetchText: FetchText,
    private readonly onEnd: () => void,
  ) {}

  /** Starts a request if the address has changed, and returns whether it has. */
  request(address: string | undefined): boolean {
    if (address === this.#address) return false;
    this.#address = address;
    this.#request?.abort();
    this.result = undefined;
    const { signal } = (this.#request = new AbortController());
    if (address === undefined) return true;
    this.ended = this.fetchText(address, signal).then((result) => {
      if (signal.aborted) return;
      this.result = result;
      this.onEnd();
    });
    return true;
  }
}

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
