import { UserX } from "lucide-preact";
import { useState } from "preact/hooks";

import { api } from "../api/routes";
import type { Pupil } from "../api/types";
import { useAction } from "../api/use_action";
import { PupilDataButtons } from "../classes/pupil_data";
import { ReplayButton } from "../replay/replay_button";
import { Button } from "../widgets/button";
import { DropDown } from "../widgets/choices";
import { ConfirmDialog, Dialog } from "../widgets/dialog";
import { Field } from "../widgets/field";
import { Form } from "../widgets/form";
import { ProblemNotice } from "../widgets/notice";
import { describeProblem } from "../words/format";
import { useWords } from "../words/language";
import type { Live } from "./live";
import { placesOf, statusOf } from "./progress";
import { FirstTries, RunMeter } from "./pupil_table";
import { StatusBadge } from "./status_badge";

type PupilDialogProps = Live & { pupil: Pupil; onClose: () => void };

function Rename({ room, pupil, onChanged, onClose }: PupilDialogProps) {
  const words = useWords();
  const [name, setName] = useState(pupil.name);
  const rename = useAction(async () => {
    onChanged(await api.changeSeat(room.id, pupil.id, { name }));
    onClose();
  });
  const { problem } = rename;
  const taken = problem?.code === "name_taken" ? words.pupil.nameTaken : undefined;
  return (
    <Form onSubmit={rename.run}>
      <div class="one-line">
        <Field
          label={words.pupil.newName}
          value={name}
          onInput={setName}
          error={taken ?? (problem && describeProblem(problem, words))}
        />
        <Button busy={rename.busy}>{words.pupil.rename}</Button>
      </div>
    </Form>
  );
}

function Reassign({ room, pupil, onChanged, onClose }: PupilDialogProps) {
  const { pupil: words, pupils, locale } = useWords();
  const [chosen, setChosen] = useState<string>();
  const others = placesOf(room, locale).filter(({ id }) => id !== pupil.id);
  const absentFirst = others.sort((a, b) => Number(Boolean(a.pupil)) - Number(Boolean(b.pupil)));
  const really = absentFirst.find(({ id }) => id === chosen);
  const reassign = useAction(async (id: string) => {
    onChanged(await api.changeSeat(room.id, pupil.id, { really: id }));
    onClose();
  });
  const choices = absentFirst.map(({ id, name, pupil: here }) => ({
    value: id,
    label: here ? name : `${name} (${pupils.statuses.absent.toLocaleLowerCase(locale)})`,
  }));
  return (
    <>
      <div class="one-line">
        <DropDown
          label={words.really}
          choices={[{ value: "", label: words.chooseName }, ...choices]}
          value={really?.id ?? ""}
          onChoose={setChosen}
        />
        {really && (
          <Button busy={reassign.busy} onClick={() => reassign.run(really.id)}>
            {words.reassign}
          </Button>
        )}
      </div>
      <p class="aside">{really?.pupil ? words.swapAdvice : words.reallyAdvice}</p>
      <ProblemNotice problem={reassign.problem} />
    </>
  );
}

function Remove({ room, pupil, onChanged, onClose }: PupilDialogProps) {
  const words = useWords().pupil;
  const [asking, setAsking] = useState(false);
  const remove = async () => {
    onChanged(await api.removeFromRoom(room.id, pupil.id));
    onClose();
  };
  return (
    <>
      <Button icon={UserX} onClick={() => setAsking(true)}>
        {words.remove}
      </Button>
      {asking && (
        <ConfirmDialog
          title={words.removeTitle(pupil.name)}
          confirmLabel={words.confirmRemove}
          onConfirm={remove}
          onClose={() => setAsking(false)}
        >
          <p>{room.class ? words.removeAdvice : words.removeStrangerAdvice}</p>
        </ConfirmDialog>
      )}
    </>
  );
}

function Facts({ room, pupil }: PupilDialogProps) {
  const { pupil: words, pupils } = useWords();
  const supports = (["read_aloud", "no_clock", "large_text"] as const).filter(
    (support) => pupil.supports[support],
  );
  return (
    <dl class="pupil-facts">
      <dt>{pupils.status}</dt>
      <dd>
        <StatusBadge status={statusOf(pupil, room.state)} />
      </dd>
      {room.state !== "lobby" && (
        <>
          <dt>{pupils.progress}</dt>
          <dd>
            <RunMeter pupil={pupil} />
          </dd>
          <dt>{pupils.firstTries}</dt>
          <dd>
            <FirstTries pupil={pupil} />
          </dd>
        </>
      )}
      {supports.length > 0 && (
        <>
          <dt>{words.supportsTitle}</dt>
          <dd>{supports.map((support) => words.supports[support]).join(", ")}</dd>
        </>
      )}
    </dl>
  );
}

/** One pupil's figures, and all that the teacher can do about them. */
export function PupilDialog(props: PupilDialogProps) {
  const { room, pupil, onClose } = props;
  const seated = room.state !== "ended" && room.kind !== "homework" && pupil.status !== "removed";
  return (
    <Dialog title={pupil.name} onClose={onClose}>
      <Facts {...props} />
      {seated && (room.class ? <Reassign {...props} /> : <Rename {...props} />)}
      <div class="deeds pupil-deeds">
        {room.state !== "lobby" && <ReplayButton roomId={room.id} pupil={pupil} />}
        {seated && <Remove {...props} />}
        {room.kind !== "rehearsal" && <PupilDataButtons pupil={pupil} onErased={onClose} />}
      </div>
    </Dialog>
  );
}
