import { Globe } from "lucide-preact";

import { shortLink, worksOnlyNearby } from "../pupil_origins";
import { Notice } from "../widgets/notice";
import { useWords } from "../words/language";

export function ReachNotice({ origin }: { origin?: string }) {
  const words = useWords().homework;
  const nearby = origin !== undefined && worksOnlyNearby(origin);
  return (
    <Notice tone={nearby ? "warning" : "info"} icon={Globe} title={words.reach}>
      {nearby ? words.onlyNearby(shortLink(origin)) : words.reachAdvice}
    </Notice>
  );
}
