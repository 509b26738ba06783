import { useState } from "preact/hooks";

import { Problem } from "../api/problem";
import { api } from "../api/routes";
import { schoolApi } from "../api/school";
import type { Step } from "../api/types";
import { useLoaded } from "../api/use_loaded";
import { usePupilOrigins } from "../pupil_origins";
import { classesAddress, roomAddress } from "../route";
import { type Catalogue, forHome, type StepDraft } from "../steps/draft";
import { StepDialog } from "../steps/step_dialog";
import { DropDown } from "../widgets/choices";
import { Dialog } from "../widgets/dialog";
import { Field } from "../widgets/field";
import { Pending } from "../widgets/notice";
import { useWords } from "../words/language";
import { fieldTime, readDeadline, usualDeadline } from "./due";
import { makeLinks } from "./links";
import { ReachNotice } from "./reach_notice";

interface HomeworkDialogProps {
  catalogue: Catalogue;
  first: StepDraft;
  classId?: string;
  onClose: () => void;
}

export function HomeworkDialog({ catalogue, first, onClose, ...props }: HomeworkDialogProps) {
  const { homework: words, home, lessons } = useWords();
  const classes = useLoaded(schoolApi.classes, []);
  const origin = usePupilOrigins()?.[0];
  const [chosen, setChosen] = useState(props.classId);
  const [due, setDue] = useState(() => fieldTime(usualDeadline(new Date())));
  if (!classes.value?.length) {
    return (
      <Dialog title={home.homework} onClose={onClose}>
        {classes.value ? <p>{words.needsClass}</p> : <Pending problem={classes.problem} />}
        {classes.value && (
          <a class="button primary" href={classesAddress}>
            {words.toClasses}
          </a>
        )}
      </Dialog>
    );
  }

  const only = classes.value.length === 1 ? classes.value[0] : undefined;
  const pupils = classes.value.find(({ id }) => id === chosen) ?? only;
  const set = async (step: Step) => {
    if (!pupils?.pupil_count) {
      throw new Problem(pupils ? "empty_class" : "class_missing");
    }
    const deadline = readDeadline(due, new Date());
    const room = await api.openRoom(step, { class: pupils.id, deadline });
    // The homework is set whatever comes of this, and its page offers to make the links.
    await makeLinks(room.id).catch(() => undefined);
    location.assign(roomAddress(room.id));
  };
  const choices = classes.value.map(({ id, name }) => ({ value: id, label: name }));
  return (
    <StepDialog
      atHome
      title={home.homework}
      confirmLabel={words.set}
      catalogue={catalogue}
      first={forHome(first)}
      onConfirm={set}
      onClose={onClose}
    >
      <div class="field-row">
        <DropDown
          label={lessons.class}
          choices={pupils ? choices : [{ value: "", label: words.chooseClass }, ...choices]}
          value={pupils?.id ?? ""}
          onChoose={setChosen}
        />
        <Field type="datetime-local" label={words.deadline} value={due} onInput={setDue} />
      </div>
      <ReachNotice origin={origin} />
    </StepDialog>
  );
}
