import { useRef, useState } from "preact/hooks";

import { asProblem, type Problem } from "./problem";

interface Action<Inputs extends unknown[]> {
  /** Does nothing while an earlier run is under way, so that a double click acts once. */
  run: (...inputs: Inputs) => void;
  busy: boolean;
  /** Why the last run failed. */
  problem?: Problem;
}

export function useAction<Inputs extends unknown[]>(
  act: (...inputs: Inputs) => Promise<void>,
): Action<Inputs> {
  const [state, setState] = useState<{ busy: boolean; problem?: Problem }>({ busy: false });
  const running = useRef(false);

  const run = (...inputs: Inputs) => {
    if (running.current) {
      return;
    }
    const finish = (problem?: Problem) => {
      running.current = false;
      setState({ busy: false, problem });
    };
    running.current = true;
    setState({ busy: true });
    act(...inputs).then(
      () => finish(),
      (error: unknown) => finish(asProblem(error)),
    );
  };
  return { ...state, run };
}
