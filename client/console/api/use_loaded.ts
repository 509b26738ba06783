import { useEffect, useRef, useState } from "preact/hooks";

import { asProblem, type Problem } from "./problem";

const retryAfterMs = 2000;

export interface Loaded<T> {
  /** The last value that arrived. It stays while later loads fail. */
  value?: T;
  problem?: Problem;
  /** Shows a newer value at once. An answer that was already on its way is dropped. */
  replace: (value: T) => void;
  reload: () => void;
}

/**
 * Loads now, whenever one of `keys` changes, and `everyMs` after each answer if that is given.
 * A temporary failure is tried again until it clears.
 */
export function useLoaded<T>(load: () => Promise<T>, keys: unknown[], everyMs?: number): Loaded<T> {
  const [state, setState] = useState<{ value?: T; problem?: Problem }>({});
  const [reloads, setReloads] = useState(0);
  const replacements = useRef(0);

  useEffect(() => {
    let stopped = false;
    let timer: number | undefined;
    const poll = async () => {
      const before = replacements.current;
      const result = await load().then(
        (value) => ({ value, problem: undefined }),
        (error: unknown) => ({ problem: asProblem(error) }),
      );
      if (stopped) {
        return;
      }
      if (before === replacements.current) {
        setState((shown) => ({ ...shown, ...result }));
      }
      if (result.problem ? result.problem.temporary : everyMs !== undefined) {
        timer = window.setTimeout(() => void poll(), result.problem ? retryAfterMs : everyMs);
      }
    };
    void poll();
    return () => {
      stopped = true;
      clearTimeout(timer);
    };
  }, [...keys, everyMs, reloads]);

  const replace = (value: T) => {
    replacements.current += 1;
    setState({ value });
  };
  return { ...state, replace, reload: () => setReloads((count) => count + 1) };
}
