import { DatabaseZap, Flag, Play, UsersRound } from "lucide-preact";

import { api } from "../api/routes";
import { useAction } from "../api/use_action";
import { useLoaded } from "../api/use_loaded";
import { DeleteRoomButton } from "../classes/delete_room";
import { homeAddress } from "../route";
import { Button } from "../widgets/button";
import { PageTitle } from "../widgets/layout";
import { Notice, ProblemNotice, ServerSays } from "../widgets/notice";
import { useWords } from "../words/language";
import type { Live } from "./live";
import { ResultLinks } from "./room_links";

export function StorageNotice({ problem }: { problem: string }) {
  const words = useWords().room;
  return (
    <Notice tone="error" icon={DatabaseZap} title={words.storageFailing}>
      <p>{words.storageAdvice}</p>
      <ServerSays message={problem} />
    </Notice>
  );
}

export function RegroupingNotice({ room, onChanged }: Live) {
  const words = useWords().room;
  const goOn = useAction(async () => onChanged(await api.command(room.id, "resume")));
  return (
    <Notice tone="info" icon={UsersRound} title={words.regrouping}>
      <p>{words.regroupingAdvice}</p>
      <Button icon={Play} busy={goOn.busy} onClick={() => goOn.run()}>
        {words.stopWaiting}
      </Button>
      <ProblemNotice problem={goOn.problem} />
    </Notice>
  );
}

/** What is left of a room that the server can't restore. */
export function SetAsideRoom({ id, reason }: { id: string; reason: string }) {
  const words = useWords().room;
  const rooms = useLoaded(api.rooms, [id]);
  const state = rooms.value?.find((room) => room.id === id)?.state;
  const end = useAction(() => api.command(id, "end").then(rooms.reload));
  return (
    <>
      <PageTitle>{words.setAside}</PageTitle>
      <Notice tone="warning">
        <p>{words.setAsideAdvice}</p>
        <ServerSays message={reason} />
      </Notice>
      <div class="deeds room-links">
        <ResultLinks id={id} />
        {state && state !== "ended" && (
          <Button icon={Flag} busy={end.busy} onClick={() => end.run()}>
            {words.commands.end}
          </Button>
        )}
        {state === "ended" && (
          <DeleteRoomButton roomId={id} onDeleted={() => location.replace(homeAddress)} />
        )}
      </div>
      <ProblemNotice problem={end.problem} />
    </>
  );
}
