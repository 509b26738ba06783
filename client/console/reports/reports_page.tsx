import { ArrowRight, History, Users } from "lucide-preact";
import { useState } from "preact/hooks";

import { api } from "../api/routes";
import { type ListedClass, schoolApi } from "../api/school";
import type { Game, ListedRoom } from "../api/types";
import { useLoaded } from "../api/use_loaded";
import { classesAddress, reportAddress } from "../route";
import { StateBadge } from "../widgets/badge";
import { DropDown } from "../widgets/choices";
import { Card, PageTitle, Table, usePaged } from "../widgets/layout";
import { Empty, Pending } from "../widgets/notice";
import { bankTitle, byName, formatTime } from "../words/format";
import { useWords } from "../words/language";
import { useNaming, useReportWords } from "./naming";

interface Contents {
  classes: ListedClass[];
  rooms: ListedRoom[];
  games: Game[];
}

function Classes({ classes, rooms }: Contents) {
  const words = useReportWords().index;
  const roomsOf = (id: string) => rooms.filter((room) => room.class?.id === id).length;
  return (
    <Card title={words.classes}>
      <p class="aside">
        {classes.length > 0 ? words.classLead : words.noClasses}{" "}
        {classes.length === 0 && <a href={classesAddress}>{words.goToClasses}</a>}
      </p>
      {classes.length > 0 && (
        <ul class="class-reports">
          {classes.map(({ id, name, pupil_count }) => (
            <li key={id}>
              <a href={reportAddress("class", id)}>
                <Users aria-hidden />
                <span>
                  <strong dir="auto">{name}</strong>{" "}
                  <span class="aside">{words.classSummary(pupil_count, roomsOf(id))}</span>
                </span>
                <ArrowRight aria-hidden />
              </a>
            </li>
          ))}
        </ul>
      )}
    </Card>
  );
}

function RoomRow({ room, game }: { room: ListedRoom; game: string }) {
  const common = useWords();
  const words = useReportWords();
  return (
    <tr>
      <th scope="row">
        <a href={reportAddress("room", room.id)}>{bankTitle(room.bank, room.bank_title, common)}</a>
        <span class="aside">
          {words.kinds[room.kind]} · {game}
        </span>
      </th>
      <td>
        <bdi>{room.class?.name ?? "–"}</bdi>
      </td>
      <td>{formatTime(room.created_at, common)}</td>
      <td class="wide-only">
        <StateBadge state={room.state} />
      </td>
      <td class="figure wide-only">{room.pupil_count.toLocaleString(common.locale)}</td>
      <td class="figure wide-only">{room.attempt_count.toLocaleString(common.locale)}</td>
    </tr>
  );
}

function Rooms({ classes, rooms, games }: Contents) {
  const { rooms: headings, home } = useWords();
  const words = useReportWords().index;
  const naming = useNaming({}, games);
  const [classId, setClassId] = useState("");
  const chosen = rooms.filter((room) => classId === "" || room.class?.id === classId);
  const { shown, more } = usePaged(chosen, 15);
  const choices = classes.map(({ id, name }) => ({ value: id, label: name }));
  return (
    <Card title={words.rooms}>
      {classes.length > 0 && rooms.length > 0 && (
        <div class="view-choice">
          <DropDown
            label={words.class}
            choices={[{ value: "", label: words.everyClass }, ...choices]}
            value={classId}
            onChoose={setClassId}
          />
        </div>
      )}
      {chosen.length === 0 ? (
        <Empty icon={History}>{words.noRooms}</Empty>
      ) : (
        <Table label={words.rooms}>
          <thead>
            <tr>
              <th>{home.questions}</th>
              <th>{words.class}</th>
              <th>{headings.opened}</th>
              <th class="wide-only">{headings.state}</th>
              <th class="figure wide-only">{headings.pupils}</th>
              <th class="figure wide-only">{headings.answers}</th>
            </tr>
          </thead>
          <tbody>
            {shown.map((room) => (
              <RoomRow key={room.id} room={room} game={naming.game(room.game)} />
            ))}
          </tbody>
        </Table>
      )}
      {more}
    </Card>
  );
}

export function ReportsPage() {
  const { locale } = useWords();
  const words = useReportWords().index;
  const load = () => Promise.all([schoolApi.classes(), api.rooms(), api.games()]);
  const loaded = useLoaded(load, []);
  const contents: Contents | undefined = loaded.value && {
    classes: byName(loaded.value[0], locale),
    rooms: loaded.value[1].filter(({ kind }) => kind !== "rehearsal"),
    games: loaded.value[2],
  };
  return (
    <main class="page reports">
      <PageTitle>{words.title}</PageTitle>
      {contents ? (
        <>
          <Classes {...contents} />
          <Rooms {...contents} />
        </>
      ) : (
        <Pending problem={loaded.problem} />
      )}
    </main>
  );
}
