import { Pencil, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";

import { type ClassSettings, schoolApi, type SchoolClass } from "../api/school";
import { useAction } from "../api/use_action";
import { classesAddress } from "../route";
import { Button } from "../widgets/button";
import { Checkbox, DropDown } from "../widgets/choices";
import { ConfirmDialog, Dialog } from "../widgets/dialog";
import { Field } from "../widgets/field";
import { Form } from "../widgets/form";
import { Card } from "../widgets/layout";
import { ProblemNotice } from "../widgets/notice";
import { worded } from "../words/format";
import { languages } from "../words/language";
import { inWords, meaning, useSchoolWords } from "../words/school";
import type { EditedClass } from "./use_class";

interface SettingsProps {
  shown: SchoolClass;
  edited: EditedClass;
}

function RenameDialog({ shown, edited, onClose }: SettingsProps & { onClose: () => void }) {
  const words = useSchoolWords();
  const [name, setName] = useState(shown.name);
  const { run, busy, problem } = useAction(async () => {
    edited.replace(await schoolApi.changeClass(shown.id, { name }));
    onClose();
  });
  const label = words.roster.className;
  const error = problem?.code === "bad_title" ? words.problems.bad_title : undefined;
  return (
    <Dialog title={words.settings.renameTitle} onClose={onClose}>
      <Form onSubmit={run}>
        <Field label={label} autofocus value={name} onInput={setName} error={error} />
        {!error && <ProblemNotice problem={worded(problem, words)} />}
        <Button look="primary" busy={busy}>
          {words.save}
        </Button>
      </Form>
    </Dialog>
  );
}

function DeleteDialog({ shown, onClose }: { shown: SchoolClass; onClose: () => void }) {
  const words = useSchoolWords();
  const remove = () =>
    schoolApi
      .deleteClass(shown.id)
      .catch(meaning("wrong_state", "class_in_use"))
      .then(() => location.replace(classesAddress), inWords(words));
  return (
    <ConfirmDialog
      title={words.privacy.deleteClassTitle(shown.name)}
      confirmLabel={words.privacy.deleteButton}
      onConfirm={remove}
      onClose={onClose}
    >
      <p>{words.privacy.deleteClassAdvice}</p>
    </ConfirmDialog>
  );
}

export function ClassSettingsCard({ shown, edited }: SettingsProps) {
  const { settings: words, privacy } = useSchoolWords();
  const [dialog, setDialog] = useState<"rename" | "delete">();
  const close = () => setDialog(undefined);
  const choices = [
    ...languages.map(({ language, languageName }) => ({ value: language, label: languageName })),
    { value: "", label: words.ownLanguage },
  ];
  const toggle = (key: "pictures" | "read_aloud" | "sound", hint: string) => (
    <div class="class-toggle">
      <Checkbox
        label={words[key]}
        checked={shown[key]}
        onChange={(checked) => edited.setSettings({ [key]: checked })}
      />
      <p class="aside">{hint}</p>
    </div>
  );

  return (
    <Card title={words.title}>
      <DropDown
        label={words.language}
        choices={choices}
        value={shown.language}
        onChoose={(value) => edited.setSettings({ language: value as ClassSettings["language"] })}
      />
      <div>
        {toggle("pictures", words.picturesHint)}
        {toggle("read_aloud", words.readAloudHint)}
        {toggle("sound", words.soundHint)}
      </div>
      <div class="class-buttons ruled">
        <Button look="quiet" icon={Pencil} onClick={() => setDialog("rename")}>
          {words.rename}
        </Button>
        <Button look="quiet" icon={Trash2} onClick={() => setDialog("delete")}>
          {privacy.deleteClass}
        </Button>
      </div>
      {dialog === "rename" && <RenameDialog shown={shown} edited={edited} onClose={close} />}
      {dialog === "delete" && <DeleteDialog shown={shown} onClose={close} />}
    </Card>
  );
}
