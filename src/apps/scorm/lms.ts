// The SCORM 1.2 run-time, from the side of the content.

interface Api {
  LMSInitialize(nothing: ''): string;
  LMSFinish(nothing: ''): string;
  LMSCommit(nothing: ''): string;
  LMSGetValue(name: string): string;
  LMSSetValue(name: string, value: string): string;
}

/** The number of characters of `cmi.suspend_data` that SCORM 1.2 promises to keep. */
export const MAX_SUSPEND_DATA = 4096;

/** A window of another origin throws when its properties are read, and so may a broken LMS. */
function unlessThrown<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

function apiAbove(view: Window | null): Api | undefined {
  if (!view) return undefined;
  return unlessThrown(() => (view as { API?: Api }).API) ?? (view.parent === view ? undefined : apiAbove(view.parent));
}

/** Some LMSs answer with a boolean. */
const succeeds = (call: () => string): boolean => String(unlessThrown(call)) === 'true';

export class Lms {
  #isOpen = true;

  private constructor(private readonly api: Api) {}

  /** Undefined if there is no LMS, or if it refuses to initialize. */
  static connect(): Lms | undefined {
    const api = apiAbove(window) ?? apiAbove(unlessThrown(() => top!.opener) ?? null);
    return api && succeeds(() => api.LMSInitialize('')) ? new Lms(api) : undefined;
  }

  read(name: string): string {
    return String(unlessThrown(() => this.api.LMSGetValue(`cmi.${name}`)) ?? '');
  }

  /** Returns whether the LMS accepted and committed every value. */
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
