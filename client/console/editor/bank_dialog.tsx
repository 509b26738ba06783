import { useState } from "preact/hooks";

import type { BankSource } from "../api/bank_types";
import { useAction } from "../api/use_action";
import { Button } from "../widgets/button";
import { Checkbox, DropDown } from "../widgets/choices";
import { Dialog } from "../widgets/dialog";
import { Field } from "../widgets/field";
import { Form } from "../widgets/form";
import { ProblemNotice } from "../widgets/notice";
import { languages, useWords } from "../words/language";
import type { Change } from "./use_bank";

/** The bank's name, its language and whether it is played by grade. */
export function BankDialog(props: { bank: BankSource; change: Change; onClose: () => void }) {
  const words = useWords();
  const [title, setTitle] = useState(props.bank.title);
  const [language, setLanguage] = useState(props.bank.language);
  const [graded, setGraded] = useState(props.bank.graded);
  const save = useAction(() =>
    props.change({ title, language, graded }, words.editor.saved).then(props.onClose),
  );
  const choices = languages.map((known) => ({ value: known.language, label: known.languageName }));
  return (
    <Dialog title={words.editor.settings} onClose={props.onClose}>
      <Form onSubmit={save.run}>
        <Field label={words.banks.name} value={title} onInput={setTitle} autofocus />
        <DropDown
          label={words.editor.language}
          choices={[{ value: "", label: words.editor.pupilsLanguage }, ...choices]}
          value={language}
          onChoose={setLanguage}
        />
        <Checkbox label={words.editor.graded} checked={graded} onChange={setGraded} />
        <ProblemNotice problem={save.problem} />
        <Button look="primary" busy={save.busy}>
          {words.editor.save}
        </Button>
      </Form>
    </Dialog>
  );
}
