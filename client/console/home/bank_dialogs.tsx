import { type LucideIcon, SkipForward, TriangleAlert } from "lucide-preact";

import { api } from "../api/routes";
import type { ImportReport } from "../api/types";
import { useLoaded } from "../api/use_loaded";
import { Button } from "../widgets/button";
import { Dialog } from "../widgets/dialog";
import { usePaged } from "../widgets/layout";
import { Notice, Pending } from "../widgets/notice";
import { describePlace } from "../words/format";
import { useWords } from "../words/language";
import { QuestionList } from "./question_list";

export function BankDialog(props: { id: string; title: string; onClose: () => void }) {
  const bank = useLoaded(() => api.bank(props.id), [props.id]);
  return (
    <Dialog size="wide" title={props.title} onClose={props.onClose}>
      {bank.value ? (
        <QuestionList questions={bank.value.questions} />
      ) : (
        <Pending problem={bank.problem} />
      )}
    </Dialog>
  );
}

interface RemarksProps {
  icon: LucideIcon;
  title: string;
  advice?: string;
  /** The importer gives its reasons in English. */
  remarks: { where?: string; reason: string }[];
}

function Remarks({ icon: Icon, title, advice, remarks }: RemarksProps) {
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
            <span lang="en">{reason}</span>
          </li>
        ))}
      </ul>
      {more}
      {advice && <p class="aside">{advice}</p>}
    </section>
  );
}

interface ImportReportProps {
  fileName: string;
  report: ImportReport;
  onClose: () => void;
}

export function ImportReportDialog(props: ImportReportProps) {
  const words = useWords().report;
  const { questions, skipped, warnings } = props.report;
  const accept = (
    <Button look="primary" onClick={props.onClose}>
      {words.use}
    </Button>
  );
  return (
    <Dialog size="wide" title={words.title} buttons={accept} onClose={props.onClose}>
      <Notice tone="good" title={words.read(questions.length)}>
        {props.fileName}
      </Notice>
      <Remarks
        icon={SkipForward}
        title={words.skipped(skipped.length)}
        advice={words.skippedAdvice}
        remarks={skipped}
      />
      <Remarks
        icon={TriangleAlert}
        title={words.warnings(warnings.length)}
        remarks={warnings.map((reason) => ({ reason }))}
      />
      <h3>{words.whatWasRead}</h3>
      <QuestionList questions={questions} />
    </Dialog>
  );
}
