import { Gamepad2, Link, MessagesSquare, Presentation, QrCode, TrendingUp } from "lucide-preact";
import { useState } from "preact/hooks";

import { projectorApi } from "../api/projector";
import { api } from "../api/routes";
import type { Showing } from "../api/types";
import { useAction } from "../api/use_action";
import { useLoaded } from "../api/use_loaded";
import type { Live } from "../room/live";
import { Button } from "../widgets/button";
import { Card } from "../widgets/layout";
import { Notice, Pending, ProblemNotice } from "../widgets/notice";
import { LinkDialog, type ProjectorLink } from "./link_dialog";
import { TalkSteps } from "./talk_steps";
import { useProjectorWords } from "./words";

const icons = { play: Gamepad2, invitation: QrCode, missed: MessagesSquare, lines: TrendingUp };

function Openers({ roomId }: { roomId: string }) {
  const words = useProjectorWords();
  const [link, setLink] = useState<ProjectorLink | "withdrawn">();
  const open = useAction(async () => {
    // A browser opens a window only during the click, and not once the server has answered.
    const opened = window.open("", "_blank", "popup,width=1024,height=768");
    const { path } = await projectorApi.makeLink(roomId).catch((error: unknown) => {
      opened?.close();
      throw error;
    });
    opened?.location.replace(location.origin + path);
    setLink(opened ? undefined : { path, blocked: true });
  });
  const share = useAction(async () => {
    setLink({ ...(await projectorApi.makeLink(roomId)), blocked: false });
  });
  return (
    <>
      <div class="projector-openers">
        <Button icon={Presentation} busy={open.busy} onClick={open.run}>
          {words.open}
        </Button>
        <Button look="quiet" icon={Link} busy={share.busy} onClick={share.run}>
          {words.otherComputer}
        </Button>
      </div>
      <ProblemNotice problem={open.problem ?? share.problem} />
      {link === "withdrawn" && <Notice tone="good">{words.link.withdrawn}</Notice>}
      {typeof link === "object" && (
        <LinkDialog
          roomId={roomId}
          link={link}
          onWithdrawn={() => setLink("withdrawn")}
          onClose={() => setLink(undefined)}
        />
      )}
    </>
  );
}

function Views({ room, onChanged }: Live) {
  const words = useProjectorWords();
  const { showing, quiz } = room;
  const show = useAction(async (next: Pick<Showing, "view">) => {
    onChanged(await projectorApi.show(room.id, next));
  });
  // The class is frozen while these are shown, so they change only with one of these keys.
  const keys = [room.id, room.step, showing.view, room.voided.join(), quiz?.phase];
  const points = useLoaded(() => projectorApi.talkingPoints(room.id), keys);
  // Only a game that sets tasks of its own has words for them, and only those tasks are drawn.
  const game = useLoaded(api.games, []).value?.find(({ id }) => id === room.game);
  const setsTasks = Object.keys(game?.terms ?? {}).length > 0;
  const hasLines = setsTasks || (points.value?.lines.length ?? 0) > 0;
  const views: Showing["view"][] =
    room.state === "ended" ? ["play", "missed"] : ["play", "invitation", "missed"];
  if (hasLines || showing.view === "lines") {
    views.push("lines");
  }
  const sealed = quiz?.phase === "asking" && quiz.question ? [quiz.question.id] : [];
  const talk = showing.view === "missed" || showing.view === "lines" ? showing.view : undefined;
  return (
    <>
      <div class="projector-views" role="group" aria-label={words.shows}>
        {views.map((view) => (
          <Button
            key={view}
            icon={icons[view]}
            pressed={view === showing.view}
            onClick={() => show.run({ view })}
          >
            {view === "play" && room.game === "quiz" ? words.playingQuiz : words.views[view]}
          </Button>
        ))}
      </div>
      {talk && points.value && (
        <TalkSteps
          view={talk}
          showing={showing}
          points={points.value}
          withheld={[...room.voided, ...sealed]}
          onShow={show.run}
        />
      )}
      {talk && !points.value && <Pending problem={points.problem} />}
      {room.state === "running" && (
        <p class="aside">{hasLines ? words.freezes : words.missedFreezes}</p>
      )}
      <ProblemNotice problem={show.problem} />
    </>
  );
}

export function ProjectorPanel({ room, onChanged }: Live) {
  return (
    <Card title={useProjectorWords().title}>
      <div class="projector-panel">
        <Openers roomId={room.id} />
        {room.state !== "lobby" && <Views room={room} onChanged={onChanged} />}
      </div>
    </Card>
  );
}
