import { Printer, RefreshCw } from "lucide-preact";
import { useState } from "preact/hooks";

import { api } from "../api/routes";
import type { RoomOptions } from "../api/types";
import { useAction } from "../api/use_action";
import { cardsAddress } from "../route";
import { Button } from "../widgets/button";
import { Checkbox, Choices, choicesOf } from "../widgets/choices";
import { Dialog } from "../widgets/dialog";
import { ProblemNotice } from "../widgets/notice";
import { useWords } from "../words/language";
import { JoinBoard } from "./join_board";
import type { Live } from "./live";

/** The room's code, and who gets in with it. */
export function JoiningDialog({ room, onChanged, onClose }: Live & { onClose: () => void }) {
  const words = useWords().joining;
  // A tick shows at once, and goes back if the server refuses it.
  const [asked, setAsked] = useState<Partial<RoomOptions>>({});
  const options = { ...room.options, ...asked };
  const change = useAction(async (changes: Partial<RoomOptions>) => {
    setAsked(changes);
    await api
      .changeRoom(room.id, changes)
      .then(onChanged)
      .finally(() => setAsked({}));
  });
  const renew = useAction(async () => onChanged(await api.newCode(room.id)));

  return (
    <Dialog size="medium" title={words.title} onClose={onClose}>
      <JoinBoard code={room.code} />
      <div class="one-line explained">
        <p class="aside">{words.newCodeAdvice}</p>
        <Button icon={RefreshCw} busy={renew.busy} onClick={renew.run}>
          {words.newCode}
        </Button>
      </div>
      <Checkbox
        label={words.approval}
        checked={options.approval}
        onChange={(approval) => change.run({ approval })}
      />
      {room.class ? (
        <a class="button plain" href={cardsAddress(room.class.id, room.id)}>
          <Printer aria-hidden />
          {words.cards}
        </a>
      ) : (
        <Choices
          label={words.names}
          choices={choicesOf(words.namings)}
          value={options.naming}
          onChoose={(naming) => change.run({ naming: naming as RoomOptions["naming"] })}
        />
      )}
      <ProblemNotice problem={change.problem ?? renew.problem} />
    </Dialog>
  );
}
