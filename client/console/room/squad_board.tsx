import { CircleDashed, Flag, Hourglass, Play, Presentation, Trophy, WifiOff } from "lucide-preact";
import { useState } from "preact/hooks";

import type { Game, Pupil, Room, RoomState } from "../api/types";
import { Badge, type BadgeLook } from "../widgets/badge";
import { Button } from "../widgets/button";
import { Dialog } from "../widgets/dialog";
import { Card } from "../widgets/layout";
import { Meter } from "../widgets/meter";
import { formatProgress } from "../words/format";
import { useWords } from "../words/language";
import { type Squad, squadsOf, type SquadState, stateOf } from "./squads";

type Columns = Game["columns"];

/** In CSS pixels. */
const dialogHead = 64;

const stateLooks: Record<SquadState, BadgeLook> = {
  preparing: { tone: "info", icon: Hourglass },
  playing: { tone: "info", icon: Play },
  away: { tone: "neutral", icon: WifiOff },
  won: { tone: "good", icon: Trophy },
  lost: { tone: "warning", icon: Flag },
  unfinished: { tone: "neutral", icon: CircleDashed },
};

function Member({ pupil, away, columns }: { pupil: Pupil; away: boolean; columns: Columns }) {
  const { squads: words, locale } = useWords();
  const { run, score, stats } = pupil.latest_run;
  return (
    <tr class={away ? "away" : ""}>
      <th scope="row">
        <span class="member">
          {away && <WifiOff role="img" aria-label={words.away} />}
          <bdi title={pupil.name}>{pupil.name}</bdi>
        </span>
      </th>
      {columns.map(({ stat }) => (
        <td key={stat} class="figure">
          {stats[stat]?.toLocaleString(locale) ?? "–"}
        </td>
      ))}
      <td class="figure">
        <strong>{run > 0 ? score.toLocaleString(locale) : "–"}</strong>
      </td>
    </tr>
  );
}

function SquadCard({ squad, room, columns }: { squad: Squad; room: RoomState; columns: Columns }) {
  const words = useWords();
  const state = stateOf(squad, room);
  const wins = Math.max(...squad.members.map(({ runs_won }) => runs_won));
  return (
    <li class={`squad ${state}`}>
      <div class="squad-head">
        <h3>{words.squads.name(squad.number)}</h3>
        <Badge {...stateLooks[state]}>{words.squads.states[state]}</Badge>
      </div>
      <div class="squad-run">
        {wins > 0 && (
          <strong class="wins">
            <Trophy role="img" aria-label={words.squads.wins} />
            {wins}
          </strong>
        )}
        <Meter
          part={squad.run.steps_done}
          whole={squad.run.steps}
          tone={state === "lost" ? "warning" : "good"}
        >
          {formatProgress(squad.run, words)}
        </Meter>
      </div>
      <table>
        <thead>
          <tr>
            <th>{words.pupils.name}</th>
            {columns.map(({ stat, label }) => (
              <th key={stat} class="figure">
                {label[words.language]}
              </th>
            ))}
            <th class="figure">{words.squads.score}</th>
          </tr>
        </thead>
        <tbody>
          {squad.members.map((pupil) => (
            <Member
              key={pupil.id}
              pupil={pupil}
              away={!pupil.connected && room !== "ended"}
              columns={columns}
            />
          ))}
        </tbody>
      </table>
    </li>
  );
}

/** The grid in which the cards come out largest in this window, for squads.css. */
function gridFor(squads: Squad[]) {
  const members = Math.max(...squads.map((squad) => squad.members.length));
  const card = { width: 17.5, height: 6.5 + 1.55 * members };
  const grids = squads.map((_, index) => {
    const across = index + 1;
    const width = across * card.width;
    const height = Math.ceil(squads.length / across) * card.height;
    return { "--across": across, "--ems-wide": width, "--ems-high": height };
  });
  const em = (grid: (typeof grids)[0]) =>
    Math.min(innerWidth / grid["--ems-wide"], (innerHeight - dialogHead) / grid["--ems-high"]);
  return grids.reduce((best, grid) => (em(grid) > em(best) ? grid : best));
}

/** Projected, it hides the rest of the page, and with it who is stuck. */
export function SquadBoard({ room, columns }: { room: Room; columns: Columns }) {
  const words = useWords().squads;
  const [projected, setProjected] = useState(false);
  const squads = squadsOf(room);
  if (squads.length === 0) {
    return null;
  }
  const board = (
    <ul class="squads" style={gridFor(squads)}>
      {squads.map((squad) => (
        <SquadCard key={squad.number} squad={squad} room={room.state} columns={columns} />
      ))}
    </ul>
  );
  return (
    <Card title={words.title}>
      <Button icon={Presentation} onClick={() => setProjected(true)}>
        {words.project}
      </Button>
      {board}
      {projected && (
        <Dialog title={words.title} size="full" onClose={() => setProjected(false)}>
          {board}
        </Dialog>
      )}
    </Card>
  );
}
