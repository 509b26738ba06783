import { useState } from "preact/hooks";

import { Problem } from "../api/problem";
import { schoolApi, type SchoolSettings } from "../api/school";
import { useAction } from "../api/use_action";
import { Button } from "../widgets/button";
import { Choices, choicesOf } from "../widgets/choices";
import { ConfirmDialog } from "../widgets/dialog";
import { Field } from "../widgets/field";
import { Form } from "../widgets/form";
import { Card } from "../widgets/layout";
import { Notice, ProblemNotice } from "../widgets/notice";
import { worded } from "../words/format";
import { inWords, useSchoolWords } from "../words/school";

const range = { min: 30, max: 3650 };
const suggestedDays = 365;

interface RetentionCardProps {
  saved: number | null;
  onSaved: (settings: SchoolSettings) => void;
}

export function RetentionCard({ saved, onSaved }: RetentionCardProps) {
  const words = useSchoolWords();
  const { retention } = words;
  const [limited, setLimited] = useState(saved !== null);
  const [typed, setTyped] = useState(String(saved ?? suggestedDays));
  const [confirming, setConfirming] = useState(false);
  const days = limited ? Number(typed) : null;
  const store = () => schoolApi.changeSettings({ retention_days: days }).then(onSaved);
  const { run, busy, problem } = useAction(async () => {
    if (days !== null && !(Number.isInteger(days) && days >= range.min && days <= range.max)) {
      throw new Problem("bad_retention");
    }
    // Only a shorter period can delete anything at once.
    if (days !== null && days < (saved ?? Infinity)) {
      setConfirming(true);
    } else {
      await store();
    }
  });
  const error = problem?.code === "bad_retention" ? words.problems.bad_retention : undefined;

  return (
    <Card title={retention.title}>
      <Notice tone="info" title={retention.now(saved)}>
        {retention.stays}
      </Notice>
      <Form onSubmit={run}>
        <Choices
          label={retention.keep}
          choices={choicesOf({ forever: retention.forever, limited: retention.limited })}
          value={limited ? "limited" : "forever"}
          onChoose={(value) => setLimited(value === "limited")}
        />
        {limited && (
          <Field
            {...range}
            type="number"
            label={retention.days}
            hint={retention.daysHint}
            value={typed}
            onInput={setTyped}
            error={error}
          />
        )}
        {!error && <ProblemNotice problem={worded(problem, words)} />}
        <Button busy={busy}>{words.save}</Button>
      </Form>
      {confirming && days !== null && (
        <ConfirmDialog
          title={retention.confirmTitle(days)}
          confirmLabel={retention.confirm}
          onConfirm={() => store().catch(inWords(words))}
          onClose={() => setConfirming(false)}
        >
          <p>{retention.confirmAdvice}</p>
        </ConfirmDialog>
      )}
    </Card>
  );
}
