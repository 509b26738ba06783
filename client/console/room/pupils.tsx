import { CircleCheck, CircleDashed, Hand, Trophy, Users, Wifi, WifiOff } from "lucide-preact";

import type { Game, Pupil, Room, RoomState } from "../api/types";
import { Badge, type BadgeLook } from "../widgets/badge";
import { Card, Table } from "../widgets/layout";
import { Meter } from "../widgets/meter";
import { Empty } from "../widgets/notice";
import { formatProgress, formatShare } from "../words/format";
import { useWords } from "../words/language";
import { columnsInUse, isStuck, type PupilStatus, statusesOf } from "./progress";

type Columns = Game["columns"];

const statusLooks: Record<PupilStatus, BadgeLook> = {
  connected: { tone: "plain", icon: Wifi },
  offline: { tone: "neutral", icon: WifiOff },
  stuck: { tone: "warning", icon: Hand },
  finished: { tone: "info", icon: CircleCheck },
  won: { tone: "good", icon: Trophy },
  unfinished: { tone: "plain", icon: CircleDashed },
};

function Statuses({ pupil, state }: { pupil: Pupil; state: RoomState }) {
  const words = useWords().pupils;
  return (
    <span class="statuses">
      {statusesOf(pupil, state).map((status) => (
        <Badge key={status} {...statusLooks[status]}>
          {words.statuses[status]}
        </Badge>
      ))}
    </span>
  );
}

function PupilRow({ pupil, state, columns }: { pupil: Pupil; state: RoomState; columns: Columns }) {
  const words = useWords();
  const run = pupil.latest_run;
  return (
    <tr class={state !== "ended" && isStuck(pupil) ? "stuck" : ""}>
      <th scope="row">
        <bdi>{pupil.name}</bdi>
      </th>
      <td>
        <Statuses pupil={pupil} state={state} />
      </td>
      <td>
        <Meter part={run.steps_done} whole={run.steps}>
          {formatProgress(run, words)}
        </Meter>
      </td>
      <td class="figure">
        {pupil.questions_tried > 0 && (
          <span class="aside">{words.outOf(pupil.first_tries_right, pupil.questions_tried)}</span>
        )}{" "}
        <strong class="share">{formatShare(pupil.first_tries_right, pupil.questions_tried)}</strong>
      </td>
      <td class="figure">{pupil.runs_finished}</td>
      {columns.map(({ stat }) => (
        <td key={stat} class="figure">
          {run.stats[stat]?.toLocaleString(words.locale) ?? "–"}
        </td>
      ))}
    </tr>
  );
}

function PupilTable(props: { pupils: Pupil[]; state: RoomState; columns: Columns }) {
  const { pupils: words, language } = useWords();
  return (
    <Table label={words.title}>
      <thead>
        <tr>
          <th>{words.name}</th>
          <th class="status-column">{words.status}</th>
          <th class="progress-column">{words.progress}</th>
          <th class="figure">{words.firstTries}</th>
          <th class="figure">{words.runsFinished}</th>
          {props.columns.map(({ stat, label }) => (
            <th key={stat} class="figure">
              {label[language]}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {props.pupils.map((pupil) => (
          <PupilRow key={pupil.id} pupil={pupil} state={props.state} columns={props.columns} />
        ))}
      </tbody>
    </Table>
  );
}

function Arrivals({ pupils }: { pupils: Pupil[] }) {
  return (
    <ul class="arrivals">
      {pupils.map((pupil) => (
        <li key={pupil.id}>
          <bdi>{pupil.name}</bdi>
          {!pupil.connected && <Statuses pupil={pupil} state="lobby" />}
        </li>
      ))}
    </ul>
  );
}

/** In order of name, so that a row stays where the teacher last saw it. */
export function Pupils({ room, columns }: { room: Room; columns: Columns }) {
  const { pupils: words, locale } = useWords();
  const names = new Intl.Collator(locale, { numeric: true });
  const pupils = [...room.pupils].sort((a, b) => names.compare(a.name, b.name));
  if (pupils.length === 0) {
    return (
      <Card title={words.title}>
        <Empty icon={Users}>{room.state === "ended" ? words.noneCame : words.none}</Empty>
      </Card>
    );
  }
  return (
    <Card title={words.title}>
      {room.state === "lobby" ? (
        <Arrivals pupils={pupils} />
      ) : (
        <PupilTable pupils={pupils} state={room.state} columns={columnsInUse(columns, pupils)} />
      )}
    </Card>
  );
}
