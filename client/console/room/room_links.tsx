import { Award, ChartColumn, Download, House, type LucideIcon, Printer } from "lucide-preact";
import { useState } from "preact/hooks";

import { api } from "../api/routes";
import type { Room } from "../api/types";
import { DeleteRoomButton } from "../classes/delete_room";
import { HomeworkDialog } from "../homework/homework_dialog";
import { cardsAddress, diplomasAddress, homeAddress, reportAddress } from "../route";
import { type Catalogue, draftOfRoom } from "../steps/draft";
import { Button } from "../widgets/button";
import { useWords } from "../words/language";

function Link({ to, icon: Icon, children }: { to: string; icon: LucideIcon; children: string }) {
  return (
    <a class="button plain" href={to} download={!to.startsWith("#") && ""}>
      <Icon aria-hidden />
      {children}
    </a>
  );
}

export function ResultLinks({ id }: { id: string }) {
  const { room: words, csvSeparator } = useWords();
  return (
    <>
      <Link to={reportAddress("room", id)} icon={ChartColumn}>
        {words.report}
      </Link>
      <Link to={diplomasAddress("room", id)} icon={Award}>
        {words.diplomas}
      </Link>
      <Link to={api.attemptsCsvUrl(id, csvSeparator)} icon={Download}>
        {words.download}
      </Link>
    </>
  );
}

/** What is taken away from a room: its papers and files, and homework. */
export function RoomLinks({ room, catalogue }: { room: Room; catalogue: Catalogue }) {
  const { home, joining } = useWords();
  const [homework, setHomework] = useState(false);
  const ended = room.state === "ended";
  return (
    <div class="deeds room-links">
      {room.state !== "lobby" && <ResultLinks id={room.id} />}
      {room.class && room.kind === "lesson" && !ended && (
        <Link to={cardsAddress(room.class.id, room.id)} icon={Printer}>
          {joining.cards}
        </Link>
      )}
      {ended && (
        <>
          <Button icon={House} onClick={() => setHomework(true)}>
            {home.homework}
          </Button>
          <DeleteRoomButton roomId={room.id} onDeleted={() => location.replace(homeAddress)} />
        </>
      )}
      {homework && (
        <HomeworkDialog
          catalogue={catalogue}
          first={draftOfRoom(room)}
          classId={room.class?.id}
          onClose={() => setHomework(false)}
        />
      )}
    </div>
  );
}
