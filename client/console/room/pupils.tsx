import { LayoutGrid, Table2, Users } from "lucide-preact";
import { useId, useState } from "preact/hooks";

import type { Game, Room } from "../api/types";
import { stepTitle } from "../steps/describe";
import { Button } from "../widgets/button";
import { Empty } from "../widgets/notice";
import { formatShare } from "../words/format";
import { useWords } from "../words/language";
import type { Live } from "./live";
import { classTotals, type Place, placesOf } from "./progress";
import { PupilDialog } from "./pupil_dialog";
import { PupilTable } from "./pupil_table";
import { StatusBadge, statusLooks } from "./status_badge";

const counted = ["stuck", "guessing", "offline", "done", "absent"] as const;

function Tile({ place, onOpen }: { place: Place; onOpen: (id: string) => void }) {
  const words = useWords().pupils;
  const { name, status, pupil } = place;
  const { tone, icon: Icon } = statusLooks[status];
  const run = pupil?.latest_run;
  const face = (
    <>
      <bdi>{name}</bdi>{" "}
      <span class="tile-status">
        <Icon aria-hidden />
        {words.statuses[status]}
      </span>
      {run && run.steps > 0 && (
        <span class="tile-progress" style={{ width: `${(100 * run.steps_done) / run.steps}%` }} />
      )}
    </>
  );
  return (
    <li class={`pupil-tile ${tone} ${status}`}>
      {pupil ? (
        <button type="button" onClick={() => onOpen(place.id)}>
          {face}
        </button>
      ) : (
        <div>{face}</div>
      )}
    </li>
  );
}

function Tally({ room, places }: { room: Room; places: Place[] }) {
  const words = useWords().pupils;
  const { connected, firstTriesRight, questionsTried } = classTotals(room.pupils);
  const size = places.filter(({ status }) => status !== "removed").length;
  const lines = [
    room.state === "ended" ? words.came(room.pupils.length) : words.connected(connected, size),
    ...(questionsTried > 0 ? [words.shareRight(formatShare(firstTriesRight, questionsTried))] : []),
  ];
  return (
    <>
      <span class="aside">{lines.join(" · ")}</span>
      <span class="statuses">
        {counted.map((status) => {
          const count = places.filter((place) => place.status === status).length;
          return count > 0 && <StatusBadge key={status} status={status} count={count} />;
        })}
      </span>
    </>
  );
}

/** The room keeps only its present step's runs, which matters once it is read as a summing-up. */
function LastStepNote({ room, games }: { room: Room; games: Game[] }) {
  const words = useWords();
  if (room.state !== "ended" || room.step === 0 || room.pupils.length === 0) {
    return null;
  }
  const title = stepTitle({ game: room.game, settings: room.settings }, games, words);
  return <p class="aside">{words.pupils.lastStepOnly(title)}</p>;
}

export function Pupils({ room, onChanged, games }: Live & { games: Game[] }) {
  const { pupils: words, locale } = useWords();
  const columns = games.find(({ id }) => id === room.game)?.columns ?? [];
  const titleId = useId();
  const [wantsTable, setWantsTable] = useState<boolean>();
  const [openId, setOpenId] = useState<string>();
  const places = placesOf(room, locale);
  const hasFigures = room.state !== "lobby" && room.pupils.length > 0;
  const table = hasFigures && (wantsTable ?? room.state === "ended");
  const opened = room.pupils.find(({ id }) => id === openId);

  return (
    <section class="card class-grid" aria-labelledby={titleId}>
      <div class="class-grid-head">
        <div>
          <h2 id={titleId}>{words.title}</h2>
          {places.length > 0 && <Tally room={room} places={places} />}
        </div>
        {hasFigures && (
          <Button
            look="quiet"
            icon={table ? LayoutGrid : Table2}
            onClick={() => setWantsTable(!table)}
          >
            {table ? words.showTiles : words.showTable}
          </Button>
        )}
      </div>
      {places.length === 0 && (
        <Empty icon={Users}>{room.state === "ended" ? words.noneCame : words.none}</Empty>
      )}
      <LastStepNote room={room} games={games} />
      {table && <PupilTable places={places} columns={columns} onOpen={setOpenId} />}
      {!table && places.length > 0 && (
        <ul class="pupil-tiles">
          {places.map((place) => (
            <Tile key={place.id} place={place} onOpen={setOpenId} />
          ))}
        </ul>
      )}
      {opened && (
        <PupilDialog {...{ room, onChanged }} pupil={opened} onClose={() => setOpenId(undefined)} />
      )}
    </section>
  );
}
