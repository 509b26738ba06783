import { Presentation, WifiOff } from "lucide-preact";
import { useState } from "preact/hooks";

import type { Game, Room } from "../api/types";
import { Button } from "../widgets/button";
import { Dialog } from "../widgets/dialog";
import { Card } from "../widgets/layout";
import { Meter } from "../widgets/meter";
import { useWords } from "../words/language";
import { racersOf } from "./race";

/** On a projector, a column holds at most this many. */
const longestColumn = 12;

/** Projected, it hides the rest of the page, and with it who is stuck. */
export function RaceBoard({ room, columns }: { room: Room; columns: Game["columns"] }) {
  const words = useWords();
  const [projected, setProjected] = useState(false);
  const racers = racersOf(room.pupils);
  const [leader] = racers;
  if (!leader) {
    return null;
  }
  const title = columns.find(({ stat }) => stat === "race")?.label[words.language] ?? "";
  const across = Math.ceil(racers.length / longestColumn);
  const board = (
    <ol class="race" style={{ "--across": across, "--down": Math.ceil(racers.length / across) }}>
      {racers.map(({ pupil, place, count }) => (
        <li key={pupil.id}>
          <strong>{count > 0 ? `${place}.` : ""}</strong>
          <span class="member">
            {!pupil.connected && room.state !== "ended" && (
              <WifiOff role="img" aria-label={words.squads.away} />
            )}
            <bdi title={pupil.name}>{pupil.name}</bdi>
          </span>
          <Meter part={count} whole={Math.max(leader.count, pupil.latest_run.steps)}>
            {count.toLocaleString(words.locale)}
          </Meter>
        </li>
      ))}
    </ol>
  );
  return (
    <Card title={title}>
      <Button icon={Presentation} onClick={() => setProjected(true)}>
        {words.race.project}
      </Button>
      {board}
      {projected && (
        <Dialog title={title} size="full" onClose={() => setProjected(false)}>
          {board}
        </Dialog>
      )}
    </Card>
  );
}
