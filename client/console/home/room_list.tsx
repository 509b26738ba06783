import { ArrowRight, History } from "lucide-preact";

import type { Game, ListedRoom } from "../api/types";
import { roomAddress } from "../route";
import { StateBadge } from "../widgets/badge";
import { Card, Table, usePaged } from "../widgets/layout";
import { Empty } from "../widgets/notice";
import { bankTitle, formatCode, formatTime } from "../words/format";
import { useWords } from "../words/language";

/** The way back to a lesson that is still going on. */
export function OpenRoom({ room }: { room: ListedRoom }) {
  const words = useWords();
  return (
    <a class="open-room" href={roomAddress(room.id)}>
      <StateBadge state={room.state} />
      <strong>{formatCode(room.code)}</strong>
      <bdi>{bankTitle(room.bank, room.bank_title, words)}</bdi>
      <span class="open-room-go">
        {words.rooms.goBack}
        <ArrowRight aria-hidden />
      </span>
    </a>
  );
}

function RoomRow({ room, game }: { room: ListedRoom; game?: Game }) {
  const words = useWords();
  return (
    <tr>
      <th scope="row">
        <a href={roomAddress(room.id)}>{bankTitle(room.bank, room.bank_title, words)}</a>
        <span class="aside">{game?.title[words.language] ?? room.game}</span>
      </th>
      <td>{formatTime(room.created_at, words)}</td>
      <td class="unbroken">{formatCode(room.code)}</td>
      <td>
        <StateBadge state={room.state} />
      </td>
      <td class="figure">{room.pupil_count.toLocaleString(words.locale)}</td>
      <td class="figure">{room.attempt_count.toLocaleString(words.locale)}</td>
    </tr>
  );
}

export function RoomList({ rooms, games }: { rooms: ListedRoom[]; games: Game[] }) {
  const { rooms: words, home } = useWords();
  const { shown, more } = usePaged(rooms, 10);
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
              <th>{words.code}</th>
              <th>{words.state}</th>
              <th class="figure">{words.pupils}</th>
              <th class="figure">{words.answers}</th>
            </tr>
          </thead>
          <tbody>
            {shown.map((room) => (
              <RoomRow key={room.id} room={room} game={games.find(({ id }) => id === room.game)} />
            ))}
          </tbody>
        </Table>
      )}
      {more}
    </Card>
  );
}
