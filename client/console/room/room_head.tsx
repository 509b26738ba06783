import type { ComponentChildren } from "preact";

import type { Game, Room } from "../api/types";
import { Cover } from "../steps/cover";
import { stepTitle } from "../steps/describe";
import { StateBadge } from "../widgets/badge";
import { PageTitle } from "../widgets/layout";
import { bankTitle, formatTime } from "../words/format";
import { useWords } from "../words/language";

interface RoomHeadProps {
  room: Room;
  games: Game[];
  /** Its main buttons. */
  children: ComponentChildren;
}

export function RoomHead({ room, games, children }: RoomHeadProps) {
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
          <span role="status">{(ended || !homework) && <StateBadge state={room.state} />}</span>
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
