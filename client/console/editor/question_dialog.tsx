import { Eye } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";

import type { BankSource, CheckedQuestion, QuestionSource } from "../api/bank_types";
import { Problem } from "../api/problem";
import { api } from "../api/routes";
import { useAction } from "../api/use_action";
import { Button } from "../widgets/button";
import { ConfirmDialog, Dialog } from "../widgets/dialog";
import { ProblemNotice } from "../widgets/notice";
import { useWords } from "../words/language";
import { finished, slipIn } from "./draft";
import { PupilPreview } from "./pupil_preview";
import { QuestionFields } from "./question_fields";

interface QuestionDialogProps {
  title: string;
  bank: BankSource;
  original: QuestionSource;
  /** Whether another blank question can follow this one. */
  offersAnother: boolean;
  onSave: (question: QuestionSource, another: boolean) => Promise<void>;
  onClose: () => void;
}

function useWarningOnLeaving(changed: boolean): void {
  useEffect(() => {
    const warn = (event: Event) => changed && event.preventDefault();
    addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, [changed]);
}

export function QuestionDialog(props: QuestionDialogProps) {
  const words = useWords();
  const { bank, original } = props;
  const [draft, setDraft] = useState(original);
  const [checked, setChecked] = useState<CheckedQuestion>();
  const [leaving, setLeaving] = useState(false);
  const changed = JSON.stringify(draft) !== JSON.stringify(original);
  useWarningOnLeaving(changed);

  const act = useAction(async (deed: "preview" | "save" | "another") => {
    const slip = slipIn(draft, bank.graded, words);
    if (slip) {
      throw new Problem("slip", slip);
    }
    if (deed === "preview") {
      setChecked(await api.checkQuestion(finished(draft), bank.language));
    } else {
      await props.onSave(finished(draft), deed === "another");
    }
  });
  const close = () => (changed ? setLeaving(true) : props.onClose());
  const buttons = (
    <>
      <ProblemNotice problem={act.problem} />
      <Button icon={Eye} onClick={() => act.run("preview")}>
        {words.editor.preview}
      </Button>
      {props.offersAnother && (
        <Button onClick={() => act.run("another")}>{words.editor.saveAndAdd}</Button>
      )}
      <Button look="primary" busy={act.busy} onClick={() => act.run("save")}>
        {words.editor.save}
      </Button>
    </>
  );
  return (
    <Dialog size="wide" title={props.title} buttons={buttons} onClose={close}>
      <QuestionFields
        bank={bank}
        draft={draft}
        onChange={(change) => setDraft((old) => ({ ...old, ...change }))}
      />
      {checked && <PupilPreview checked={checked} onClose={() => setChecked(undefined)} />}
      {leaving && (
        <ConfirmDialog
          title={words.editor.discardTitle}
          confirmLabel={words.editor.discard}
          onConfirm={() => Promise.resolve().then(props.onClose)}
          onClose={() => setLeaving(false)}
        >
          <p>{words.editor.discardAdvice}</p>
        </ConfirmDialog>
      )}
    </Dialog>
  );
}
