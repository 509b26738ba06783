import { useState } from "preact/hooks";

import { type ClassPupil, schoolApi } from "../api/school";
import { useAction } from "../api/use_action";
import { Button } from "../widgets/button";
import { Dialog } from "../widgets/dialog";
import { Field } from "../widgets/field";
import { Form } from "../widgets/form";
import { ProblemNotice } from "../widgets/notice";
import { describeProblem, worded } from "../words/format";
import { useWords } from "../words/language";
import { meaning, useSchoolWords } from "../words/school";
import { PictureChoice } from "./picture";
import { PupilDataButtons } from "./pupil_data";

interface PupilDialogProps {
  pupil: ClassPupil;
  withPicture: boolean;
  onSaved: (pupil: ClassPupil) => void;
  onErased: () => void;
  onClose: () => void;
}

export function PupilDialog({ pupil, withPicture, onSaved, onErased, onClose }: PupilDialogProps) {
  const words = useSchoolWords();
  const general = useWords();
  const [name, setName] = useState(pupil.name);
  const [picture, setPicture] = useState(pupil.picture);
  const save = useAction(() =>
    schoolApi
      .changePupil(pupil.id, { name, picture })
      .then(onSaved, meaning("name_taken", "pupil_name_taken")),
  );
  const problem = worded(save.problem, words);
  const nameAtFault = ["bad_name", "pupil_name_taken"].includes(save.problem?.code ?? "");

  return (
    <Dialog title={pupil.name} onClose={onClose}>
      <Form onSubmit={save.run}>
        <Field
          label={words.pupils.name}
          autocomplete="off"
          autofocus
          value={name}
          onInput={setName}
          error={problem && nameAtFault ? describeProblem(problem, general) : undefined}
        />
        {withPicture && <PictureChoice value={picture} onChoose={setPicture} />}
        {!nameAtFault && <ProblemNotice problem={problem} />}
        <Button look="primary" busy={save.busy}>
          {words.save}
        </Button>
      </Form>
      <h3 class="ruled">{words.pupils.data}</h3>
      <PupilDataButtons pupil={pupil} onErased={onErased} />
    </Dialog>
  );
}
