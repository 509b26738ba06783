/** A request that failed. `status` is 0 when the server gave no answer. */
export class Problem extends Error {
  constructor(
    readonly code: string,
    message = "",
    readonly status = 0,
  ) {
    super(message);
  }

  /** Whether the same request may succeed later. */
  get temporary(): boolean {
    return this.code === "unreachable" || this.status >= 500 || this.status === 429;
  }
}

export function asProblem(error: unknown): Problem {
  return error instanceof Problem ? error : new Problem("unexpected", String(error));
}
