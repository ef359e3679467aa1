// The SCORM 1.2 run-time, from the side of the content.

interface Api {
  LMSInitialize(nothing: ''): string;
  LMSFinish(nothing: ''): string;
  LMSCommit(nothing: ''): string;
  LMSGetValue(name: string): string;
  LMSSetValue(name: string, value: string): string;
}

/** What SCORM 1.2 promises to keep of `cmi.suspend_data`. */
export const MOST_SUSPENDED = 4096;

/** A window of another origin throws when it is looked into, and so may a broken LMS. */
function tried<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

function apiAbove(view: Window | null): Api | undefined {
  if (!view) return undefined;
  return tried(() => (view as { API?: Api }).API) ?? (view.parent === view ? undefined : apiAbove(view.parent));
}

/** Some LMSs answer with a boolean. */
const succeeds = (call: () => string): boolean => String(tried(call)) === 'true';

export class Lms {
  #isOpen = true;

  private constructor(private readonly api: Api) {}

  /** Undefined if there is none, or it will not begin. */
  static connect(): Lms | undefined {
    const api = apiAbove(window) ?? apiAbove(tried(() => top!.opener) ?? null);
    return api && succeeds(() => api.LMSInitialize('')) ? new Lms(api) : undefined;
  }

  read(name: string): string {
    return String(tried(() => this.api.LMSGetValue(`cmi.${name}`)) ?? '');
  }

  /** Whether the LMS has taken all of it. */
  write(values: Record<string, string>): boolean {
    const taken = Object.entries(values).map(([name, value]) =>
      succeeds(() => this.api.LMSSetValue(`cmi.${name}`, value)),
    );
    return succeeds(() => this.api.LMSCommit('')) && taken.every(Boolean);
  }

  finish(): void {
    if (this.#isOpen) succeeds(() => this.api.LMSFinish(''));
    this.#isOpen = false;
  }
}
