import { CalendarClock, Flag } from "lucide-preact";
import { useState } from "preact/hooks";

import { api } from "../api/routes";
import { useAction } from "../api/use_action";
import type { Live } from "../room/live";
import { Button } from "../widgets/button";
import { ConfirmDialog, Dialog } from "../widgets/dialog";
import { Field } from "../widgets/field";
import { Form } from "../widgets/form";
import { describeProblem, formatTime } from "../words/format";
import { useWords } from "../words/language";
import { fieldTime, readDeadline } from "./due";

function ChangeDialog(props: Live & { deadline: string; onClose: () => void }) {
  const words = useWords();
  const [due, setDue] = useState(fieldTime(new Date(props.deadline)));
  const save = useAction(async () => {
    const deadline = readDeadline(due, new Date());
    props.onChanged(await api.changeRoom(props.room.id, { deadline }));
    props.onClose();
  });
  return (
    <Dialog title={words.homework.change} onClose={props.onClose}>
      <Form onSubmit={save.run}>
        <Field
          type="datetime-local"
          label={words.homework.deadline}
          value={due}
          onInput={setDue}
          error={save.problem && describeProblem(save.problem, words)}
        />
        <Button look="primary" busy={save.busy}>
          {words.homework.save}
        </Button>
      </Form>
    </Dialog>
  );
}

/** When open homework is due, and the ways to change that. */
export function Deadline({ room, onChanged }: Live) {
  const words = useWords();
  const [dialog, setDialog] = useState<"change" | "close">();
  const onClose = () => setDialog(undefined);
  const { deadline } = room;
  if (!deadline || room.state === "ended") {
    return null;
  }
  return (
    <div class="room-commands">
      <p class="deadline">
        <span class="aside">{words.homework.deadline}</span>{" "}
        <strong>{formatTime(deadline, words)}</strong>
      </p>
      <Button icon={CalendarClock} onClick={() => setDialog("change")}>
        {words.homework.change}
      </Button>
      <Button icon={Flag} onClick={() => setDialog("close")}>
        {words.homework.close}
      </Button>
      {dialog === "change" && <ChangeDialog {...{ room, onChanged, deadline, onClose }} />}
      {dialog === "close" && (
        <ConfirmDialog
          title={words.homework.closeTitle}
          confirmLabel={words.homework.close}
          onConfirm={() => api.command(room.id, "end").then(onChanged)}
          onClose={onClose}
        >
          <p>{words.homework.closeAdvice}</p>
        </ConfirmDialog>
      )}
    </div>
  );
}
