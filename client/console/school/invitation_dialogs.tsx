import { useState } from "preact/hooks";

import { type Invitation, schoolApi } from "../api/school";
import { useAction } from "../api/use_action";
import { worksOnlyHere } from "../pupil_origins";
import { Button } from "../widgets/button";
import { CopyButton } from "../widgets/copy_button";
import { Dialog } from "../widgets/dialog";
import { Field } from "../widgets/field";
import { Form } from "../widgets/form";
import { Notice, ProblemNotice } from "../widgets/notice";
import { describeProblem, worded } from "../words/format";
import { useWords } from "../words/language";
import { useSchoolWords } from "../words/school";

interface AddTeacherDialogProps {
  onAdded: (invitation: Invitation) => void;
  onClose: () => void;
}

export function AddTeacherDialog({ onAdded, onClose }: AddTeacherDialogProps) {
  const words = useSchoolWords();
  const general = useWords();
  const [name, setName] = useState("");
  const { run, busy, problem } = useAction(() => schoolApi.addTeacher(name).then(onAdded));
  const nameAtFault = problem && ["bad_name", "name_taken"].includes(problem.code);
  return (
    <Dialog title={words.school.add} onClose={onClose}>
      <Form onSubmit={run}>
        <Field
          label={words.school.name}
          hint={words.school.addHint}
          autocomplete="off"
          autofocus
          value={name}
          onInput={setName}
          error={nameAtFault ? describeProblem(problem, general) : undefined}
        />
        {!nameAtFault && <ProblemNotice problem={worded(problem, words)} />}
        <Button look="primary" busy={busy}>
          {words.school.makeLink}
        </Button>
      </Form>
    </Dialog>
  );
}

export function LinkDialog(props: { invitation: Invitation; onClose: () => void }) {
  const words = useSchoolWords().school;
  const { teacher, path } = props.invitation;
  const link = `${location.origin}${path}&name=${encodeURIComponent(teacher.name)}`;
  const done = <Button onClick={props.onClose}>{words.done}</Button>;
  return (
    <Dialog title={words.linkTitle(teacher.name)} buttons={done} onClose={props.onClose}>
      <p>{words.linkAdvice}</p>
      <div class="password-link">
        <code>{link}</code>
        <CopyButton text={link}>{words.copy}</CopyButton>
      </div>
      {worksOnlyHere(location.origin) && <Notice tone="info">{words.linkLocal}</Notice>}
    </Dialog>
  );
}
