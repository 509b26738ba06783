import {
  ArrowLeftRight,
  Lock,
  LockOpen,
  QrCode,
  RotateCcw,
  Volume2,
  VolumeX,
} from "lucide-preact";
import { useState } from "preact/hooks";

import { api } from "../api/routes";
import type { RoomOptions, Step } from "../api/types";
import { useAction } from "../api/use_action";
import { type Catalogue, draftOfRoom, retryStep } from "../steps/draft";
import { StepDialog } from "../steps/step_dialog";
import { Button } from "../widgets/button";
import { ConfirmDialog, Dialog } from "../widgets/dialog";
import { ProblemNotice } from "../widgets/notice";
import { formatCode } from "../words/format";
import { useWords } from "../words/language";
import { JoiningDialog } from "./joining_dialog";
import type { Live } from "./live";

type Closable = Live & { onClose: () => void };

function RetryDialog({ room, onChanged, onClose }: Closable) {
  const words = useWords().tools;
  const missing = room.pupils.filter(({ misses, status }) => misses > 0 && status !== "removed");
  if (missing.length === 0) {
    return (
      <Dialog title={words.retry} onClose={onClose}>
        <p>{words.noMisses}</p>
      </Dialog>
    );
  }
  return (
    <ConfirmDialog
      harmless
      title={words.retry}
      confirmLabel={words.sendMisses}
      onConfirm={() => api.beginStep(room.id, retryStep).then(onChanged)}
      onClose={onClose}
    >
      <strong>{words.missers(missing.length)}</strong>
      <p>{words.retryAdvice}</p>
    </ConfirmDialog>
  );
}

function SwitchDialog(props: Closable & { catalogue: Catalogue }) {
  const { room, onChanged, onClose, catalogue } = props;
  const words = useWords().tools;
  const begin = async (step: Step) => {
    // With neither a bank nor topics the room keeps its questions, even if their bank has changed.
    onChanged(await api.beginStep(room.id, step.bank ? step : { ...step, topics: undefined }));
    onClose();
  };
  return (
    <StepDialog
      title={words.switchGame}
      confirmLabel={words.switchNow}
      catalogue={catalogue}
      first={{ ...draftOfRoom(room), bank: undefined }}
      presentBank={room.bank}
      onConfirm={begin}
      onClose={onClose}
    >
      <p class="aside">{words.switchAdvice}</p>
    </StepDialog>
  );
}

/** What a teacher reaches for in mid-lesson, besides Freeze. */
export function Tools({ room, onChanged, catalogue }: Live & { catalogue: Catalogue }) {
  const words = useWords().tools;
  const [dialog, setDialog] = useState<"switch" | "retry" | "joining">();
  const closable = { room, onChanged, onClose: () => setDialog(undefined) };
  const change = useAction(async (changes: Partial<RoomOptions>) => {
    onChanged(await api.changeRoom(room.id, changes));
  });
  const { muted, locked } = room.options;

  return (
    <div class="room-tools">
      <Button icon={ArrowLeftRight} onClick={() => setDialog("switch")}>
        {words.switchGame}
      </Button>
      {room.state !== "lobby" && (
        <Button icon={RotateCcw} onClick={() => setDialog("retry")}>
          {words.retry}
        </Button>
      )}
      <div class="room-switches">
        <Button
          icon={muted ? VolumeX : Volume2}
          pressed={muted}
          onClick={() => change.run({ muted: !muted })}
        >
          <span>{words.mute}</span>
        </Button>
        <Button
          icon={locked ? Lock : LockOpen}
          pressed={locked}
          onClick={() => change.run({ locked: !locked })}
        >
          <span>{words.lock}</span>
        </Button>
        <Button icon={QrCode} onClick={() => setDialog("joining")}>
          <span>{words.joining}</span> <span class="room-code">{formatCode(room.code)}</span>
        </Button>
      </div>
      <ProblemNotice problem={change.problem} />
      {dialog === "switch" && <SwitchDialog {...closable} catalogue={catalogue} />}
      {dialog === "retry" && <RetryDialog {...closable} />}
      {dialog === "joining" && <JoiningDialog {...closable} />}
    </div>
  );
}
