import type { LucideIcon } from "lucide-preact";

import { usePaged } from "../widgets/layout";
import { ServerSays } from "../widgets/notice";
import { describePlace } from "../words/format";
import { useWords } from "../words/language";

interface RemarksProps {
  icon: LucideIcon;
  title: string;
  advice?: string;
  remarks: { where?: string; reason: string }[];
}

export function Remarks({ icon: Icon, title, advice, remarks }: RemarksProps) {
  const words = useWords();
  const { shown, more } = usePaged(remarks, 20);
  if (remarks.length === 0) {
    return null;
  }
  return (
    <section class="remarks">
      <h3>
        <Icon aria-hidden />
        {title}
      </h3>
      <ul>
        {shown.map(({ where, reason }, index) => (
          <li key={index}>
            {where && <strong>{describePlace(where, words)}</strong>}
            <ServerSays message={reason} />
          </li>
        ))}
      </ul>
      {more}
      {advice && <p class="aside">{advice}</p>}
    </section>
  );
}
