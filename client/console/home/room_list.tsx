import { ArrowRight, Bot, History, House, TriangleAlert } from "lucide-preact";

import type { Game, ListedRoom } from "../api/types";
import { roomAddress } from "../route";
import { gameTitle } from "../steps/describe";
import { Badge, StateBadge } from "../widgets/badge";
import { Card, Table, usePaged } from "../widgets/layout";
import { Empty, Notice } from "../widgets/notice";
import { bankTitle, formatCode, formatTime } from "../words/format";
import { useWords } from "../words/language";

/** The way back to a lesson that is still going on. */
export function OpenRoom({ room }: { room: ListedRoom }) {
  const words = useWords();
  return (
    <a class="open-room" href={roomAddress(room.id)}>
      <StateBadge state={room.state} />
      <strong>{formatCode(room.code)}</strong>
      {room.class && <bdi>{room.class.name}</bdi>}
      <span class="open-room-go">
        {words.rooms.goBack}
        <ArrowRight aria-hidden />
      </span>
    </a>
  );
}

/** One for each room that the server couldn't bring back, until the teacher ends it. */
export function SetAsideRooms({ rooms }: { rooms: ListedRoom[] }) {
  const words = useWords().rooms;
  return (
    <>
      {rooms
        .filter((room) => room.set_aside && room.state !== "ended")
        .map((room) => (
          <Notice key={room.id} tone="warning">
            {words.setAsideNews(formatCode(room.code))}{" "}
            <a href={roomAddress(room.id)}>{words.setAsideLink}</a>
          </Notice>
        ))}
    </>
  );
}

function Standing({ room }: { room: ListedRoom }) {
  const words = useWords();
  if (room.set_aside && room.state !== "ended") {
    return (
      <Badge tone="warning" icon={TriangleAlert}>
        {words.rooms.setAside}
      </Badge>
    );
  }
  if (room.kind === "rehearsal") {
    return (
      <Badge tone="info" icon={Bot}>
        {words.rooms.rehearsal}
      </Badge>
    );
  }
  if (room.deadline && room.state !== "ended") {
    return (
      <Badge tone="info" icon={House}>
        {words.homework.title}
      </Badge>
    );
  }
  return <StateBadge state={room.state} />;
}

function RoomRow({ room, games }: { room: ListedRoom; games: Game[] }) {
  const words = useWords();
  return (
    <tr>
      <th scope="row">
        <a href={roomAddress(room.id)}>{bankTitle(room.bank, room.bank_title, words)}</a>
        <span class="aside">
          {room.class && <bdi>{room.class.name} · </bdi>}
          {gameTitle(room.game, games, words)}
          {room.deadline && ` · ${words.homework.due(formatTime(room.deadline, words))}`}
        </span>
      </th>
      <td>{formatTime(room.created_at, words)}</td>
      <td class="unbroken wide-only">{room.deadline ? "–" : formatCode(room.code)}</td>
      <td>
        <Standing room={room} />
      </td>
      <td class="figure widest-only">{room.pupil_count.toLocaleString(words.locale)}</td>
      <td class="figure widest-only">{room.attempt_count.toLocaleString(words.locale)}</td>
    </tr>
  );
}

export function RoomList({ rooms, games }: { rooms: ListedRoom[]; games: Game[] }) {
  const { rooms: words, home } = useWords();
  const over = (room: ListedRoom) => Number(room.state === "ended");
  const openFirst = [...rooms].sort((a, b) => over(a) - over(b));
  const { shown, more } = usePaged(openFirst, 10);
  return (
    <Card title={words.title}>
      {rooms.length === 0 ? (
        <Empty icon={History}>{words.none}</Empty>
      ) : (
        <Table label={words.title}>
          <thead>
            <tr>
              <th>{home.questions}</th>
              <th>{words.opened}</th>
              <th class="wide-only">{words.code}</th>
              <th>{words.state}</th>
              <th class="figure widest-only">{words.pupils}</th>
              <th class="figure widest-only">{words.answers}</th>
            </tr>
          </thead>
          <tbody>
            {shown.map((room) => (
              <RoomRow key={room.id} room={room} games={games} />
            ))}
          </tbody>
        </Table>
      )}
      {more}
    </Card>
  );
}
