import { Bot, DoorOpen, House } from "lucide-preact";
import { useState } from "preact/hooks";

import type { ListedClass } from "../api/school";
import type { Opening, RoomOptions } from "../api/types";
import { useAction } from "../api/use_action";
import { HomeworkDialog } from "../homework/homework_dialog";
import { classesAddress } from "../route";
import { enterNewRoom, rehearsal } from "../steps/opening";
import type { StepForm } from "../steps/use_step_form";
import { Button } from "../widgets/button";
import { choicesOf, DropDown } from "../widgets/choices";
import { ProblemNotice } from "../widgets/notice";
import { useWords } from "../words/language";

interface WhoPlaysProps {
  form: StepForm;
  classes: ListedClass[];
  /** The class from whose page the teacher came. */
  wanted?: string;
}

/** Who the room is for, and the ways to open it. */
export function WhoPlays({ form, classes, wanted }: WhoPlaysProps) {
  const words = useWords().home;
  const [first, second] = classes;
  const usual = first?.pupil_count && !second ? first.id : "typed";
  /** A class's id, or the naming of an open room. A teacher with one class mostly wants it. */
  const [who, setWho] = useState(classes.find(({ id }) => id === wanted)?.id ?? usual);
  const [homework, setHomework] = useState(false);
  const classId = classes.find(({ id }) => id === who)?.id;
  const enter = async (opening: Opening) => {
    const step = form.read();
    if (step) {
      await enterNewRoom(step, opening);
    }
  };
  const open = useAction(() =>
    enter(classId ? { class: classId } : { options: { naming: who as RoomOptions["naming"] } }),
  );
  const rehearse = useAction(() => enter(rehearsal));
  const ofClasses = classes.map(({ id, name }) => ({ value: id, label: name }));

  return (
    <div class="card who-plays">
      <DropDown
        label={words.who}
        choices={[...choicesOf(words.openRooms), ...ofClasses]}
        value={who}
        onChoose={setWho}
      />
      {classes.length === 0 && (
        <a class="aside" href={classesAddress}>
          {words.addClass}
        </a>
      )}
      <ProblemNotice problem={open.problem ?? rehearse.problem} />
      <Button look="primary" icon={DoorOpen} busy={open.busy} onClick={open.run}>
        {words.openRoom}
      </Button>
      <div class="other-ways">
        <Button look="quiet" icon={Bot} busy={rehearse.busy} onClick={rehearse.run}>
          {words.rehearse}
        </Button>
        <Button look="quiet" icon={House} onClick={() => setHomework(true)}>
          {words.homework}
        </Button>
      </div>
      {homework && (
        <HomeworkDialog
          catalogue={form.catalogue}
          first={form.draft}
          classId={classId}
          onClose={() => setHomework(false)}
        />
      )}
    </div>
  );
}
