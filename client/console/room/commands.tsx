import { Flag, Play, Snowflake } from "lucide-preact";
import { useState } from "preact/hooks";

import { api } from "../api/routes";
import type { RoomCommand } from "../api/types";
import { useAction } from "../api/use_action";
import { Button } from "../widgets/button";
import { ConfirmDialog } from "../widgets/dialog";
import { ProblemNotice } from "../widgets/notice";
import { useWords } from "../words/language";
import type { Live } from "./live";

const nextCommands = {
  lobby: { command: "start", icon: Play },
  running: { command: "pause", icon: Snowflake },
  paused: { command: "resume", icon: Play },
} as const;

/** Start, Freeze and Unfreeze are one button, which stays in its place and keeps the focus. */
export function Commands({ room, onChanged }: Live) {
  const words = useWords().room;
  const [ending, setEnding] = useState(false);
  const send = async (command: RoomCommand) => onChanged(await api.command(room.id, command));
  const advance = useAction(send);
  if (room.state === "ended") {
    return null;
  }
  const { command, icon } = nextCommands[room.state];

  return (
    <>
      <div class="room-commands">
        <Button look="primary" icon={icon} busy={advance.busy} onClick={() => advance.run(command)}>
          {words.commands[command]}
        </Button>
        <Button icon={Flag} onClick={() => setEnding(true)}>
          {words.commands.end}
        </Button>
      </div>
      <ProblemNotice problem={advance.problem} />
      {ending && (
        <ConfirmDialog
          title={words.endTitle}
          confirmLabel={words.commands.end}
          onConfirm={() => send("end")}
          onClose={() => setEnding(false)}
        >
          <p>{words.endAdvice}</p>
        </ConfirmDialog>
      )}
    </>
  );
}
