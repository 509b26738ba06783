import { Flag, Pause, Play } from "lucide-preact";
import { useState } from "preact/hooks";

import { api } from "../api/routes";
import type { Room, RoomCommand } from "../api/types";
import { useAction } from "../api/use_action";
import { StateBadge } from "../widgets/badge";
import { Button } from "../widgets/button";
import { ConfirmDialog } from "../widgets/dialog";
import { ProblemNotice } from "../widgets/notice";
import { formatShare } from "../words/format";
import { useWords } from "../words/language";
import { classTotals } from "./progress";

const nextCommands = {
  lobby: { command: "start", icon: Play },
  running: { command: "pause", icon: Pause },
  paused: { command: "resume", icon: Play },
} as const;

function Total({ label, children }: { label: string; children: string | number }) {
  return (
    <div>
      <dt>{label}</dt>
      <dd>{children}</dd>
    </div>
  );
}

function Totals({ room }: { room: Room }) {
  const { pupils: words, outOf } = useWords();
  const totals = classTotals(room.pupils);
  const size = room.pupils.length;
  const share = formatShare(totals.firstTriesRight, totals.questionsTried);
  if (room.state === "lobby") {
    return (
      <dl class="totals">
        <Total label={words.online}>{totals.connected}</Total>
      </dl>
    );
  }
  return (
    <dl class="totals">
      {room.state === "ended" ? (
        <Total label={words.title}>{size}</Total>
      ) : (
        <>
          <Total label={words.online}>{outOf(totals.connected, size)}</Total>
          <Total label={words.needHelp}>{totals.stuck}</Total>
        </>
      )}
      <Total label={words.finishedARun}>{outOf(totals.finished, size)}</Total>
      <Total label={words.firstTries}>{share}</Total>
    </dl>
  );
}

export function Controls({ room, onChanged }: { room: Room; onChanged: (room: Room) => void }) {
  const words = useWords().room;
  const [ending, setEnding] = useState(false);
  const send = async (command: RoomCommand) => onChanged(await api.command(room.id, command));
  const advance = useAction(send);
  const next = room.state === "ended" ? undefined : nextCommands[room.state];

  return (
    <div class="card controls">
      <p class="room-state" role="status">
        <StateBadge state={room.state} /> <span class="aside">{words.advice[room.state]}</span>
      </p>
      <Totals room={room} />
      <ProblemNotice problem={advance.problem} />
      {next && (
        <div class="control-buttons">
          <Button
            look="primary"
            icon={next.icon}
            busy={advance.busy}
            onClick={() => advance.run(next.command)}
          >
            {words.commands[next.command]}
          </Button>
          <Button icon={Flag} onClick={() => setEnding(true)}>
            {words.commands.end}
          </Button>
        </div>
      )}
      {next && ending && (
        <ConfirmDialog
          title={words.endTitle}
          confirmLabel={words.commands.end}
          onConfirm={() => send("end")}
          onClose={() => setEnding(false)}
        >
          <p>{words.endAdvice}</p>
        </ConfirmDialog>
      )}
    </div>
  );
}
