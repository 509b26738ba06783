import { useEffect, useState } from "preact/hooks";

import { ConfirmDialog } from "../widgets/dialog";
import { useWords } from "../words/language";

/** While it is rendered, following a link or closing the tab asks first. */
export function LeaveGuard() {
  const words = useWords().lessons;
  const [address, setAddress] = useState<string>();
  useEffect(() => {
    const holdBack = (event: MouseEvent) => {
      const link = event.target instanceof Element ? event.target.closest("a[href^='#']") : null;
      if (link && !event.ctrlKey && !event.metaKey) {
        event.preventDefault();
        setAddress(link.getAttribute("href") ?? undefined);
      }
    };
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener("click", holdBack, { signal });
    addEventListener("beforeunload", (event) => event.preventDefault(), { signal });
    return () => listening.abort();
  }, []);

  return address === undefined ? null : (
    <ConfirmDialog
      title={words.leaveTitle}
      confirmLabel={words.leave}
      onConfirm={() => {
        location.assign(address);
        return Promise.resolve();
      }}
      onClose={() => setAddress(undefined)}
    >
      <p>{words.leaveAdvice}</p>
    </ConfirmDialog>
  );
}
