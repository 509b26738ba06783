import { Hourglass, Unplug } from "lucide-preact";
import type { ComponentChildren } from "preact";

import type { Problem } from "../api/problem";
import type { Game, Room } from "../api/types";
import { Cover } from "../steps/cover";
import { stepTitle } from "../steps/describe";
import { Badge, StateBadge } from "../widgets/badge";
import { PageTitle } from "../widgets/layout";
import { bankTitle, formatTime } from "../words/format";
import { useWords } from "../words/language";

interface RoomHeadProps {
  room: Room;
  games: Game[];
  /** Why `room` is no longer up to date. */
  problem?: Problem;
  /** Its main buttons. */
  children: ComponentChildren;
}

/** A room that is "running" stands still while it waits for its storage or its players. */
function Standing({ room, problem }: Pick<RoomHeadProps, "room" | "problem">) {
  const words = useWords().rooms;
  if (room.state !== "running") {
    return <StateBadge state={room.state} />;
  }
  if (problem?.code === "unreachable") {
    return (
      <Badge tone="neutral" icon={Unplug}>
        {words.outOfTouch}
      </Badge>
    );
  }
  const unsaved = problem?.code === "storage_failed" || room.storage_problem !== null;
  return unsaved || room.hold === "storage" || room.hold === "players" ? (
    <Badge tone="warning" icon={Hourglass}>
      {words.onHold}
    </Badge>
  ) : (
    <StateBadge state={room.state} />
  );
}

export function RoomHead({ room, games, problem, children }: RoomHeadProps) {
  const words = useWords();
  const step = { game: room.game, settings: room.settings };
  const title = stepTitle(step, games, words);
  const ended = room.state === "ended";
  const homework = room.kind === "homework";
  const facts = [
    room.class?.name,
    room.level_title,
    bankTitle(room.bank, room.bank_title, words),
    room.topics.length > 0 && words.steps.topicCount(room.topics.length),
    ended && formatTime(room.created_at, words),
  ].filter(Boolean);
  return (
    <div class="room-head">
      <Cover step={step} />
      <div class="room-title">
        <div>
          <PageTitle>{homework ? `${words.homework.title}: ${title}` : title}</PageTitle>
          <span role="status">
            {(ended || !homework) && <Standing room={room} problem={problem} />}
          </span>
        </div>
        <p class="aside">
          {facts.map((fact, at) => (
            <bdi key={at}>{at > 0 ? ` · ${String(fact)}` : fact}</bdi>
          ))}
        </p>
      </div>
      {children}
    </div>
  );
}
