import { useMemo } from "preact/hooks";

import { Problem } from "../console/api/problem";
import { type Loaded, useLoaded } from "../console/api/use_loaded";
import type { View } from "./view";

const pollEveryMs = 500;
const patienceMs = 8000;

/** While nothing changes it gives the very same object, so that nothing is drawn again. */
function viewLoader(token: string): () => Promise<View> {
  let known: { tag: string; view: View } | undefined;
  return async () => {
    if (!/^\w+$/.test(token)) {
      throw new Problem("bad_projector_token");
    }
    const response = await fetch("/projector/view", {
      headers: { Authorization: `Bearer ${token}`, ...(known && { "If-None-Match": known.tag }) },
      cache: "no-store",
      signal: AbortSignal.timeout(patienceMs),
    }).catch(() => null);
    if (known && response?.status === 304) {
      return known.view;
    }
    if (response?.status === 401) {
      throw new Problem("bad_projector_token");
    }
    const view = response?.ok && ((await response.json().catch(() => null)) as View | null);
    if (!view) {
      throw new Problem("unreachable");
    }
    known = { tag: response.headers.get("ETag") ?? "", view };
    return view;
  };
}

/** It keeps trying while the server is away, and stops once the token is refused. */
export function useView(token: string): Loaded<View> {
  const load = useMemo(() => viewLoader(token), [token]);
  return useLoaded(load, [load], pollEveryMs);
}
