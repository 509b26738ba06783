import { Trophy } from "lucide-preact";

import { formatSeconds } from "../../console/words/format";
import { gridFor, shareOf } from "../layout";
import { art, Art } from "../parts/figures";
import { useSize } from "../parts/fitted";
import type { Squad } from "../view";
import { useWords } from "../words/language";

const mostCards = 42;
const monsters = ["slice", "margherita", "pepperoni"];

function SquadCard({ squad }: { squad: Squad }) {
  const words = useWords().squads;
  const share = shareOf(squad.steps_done, squad.steps);
  const monster = monsters[squad.number % monsters.length] ?? "";
  return (
    <li class={`squad ${squad.state}`} style={{ "--share": share }}>
      <div class="squad-line">
        <h2>{words.name(squad.number)}</h2>
        <span class="state">{words.states[squad.state]}</span>
      </div>
      <ul class="mages">
        {squad.members.map(({ seat, name }, at) => (
          <li key={seat} style={{ "--seat": seat }}>
            <Art path={`pizza/mage/${at % 4}/idle_0`} />
            <bdi>{name}</bdi>
          </li>
        ))}
      </ul>
      <div class="squad-line">
        <span class="bar">
          <Art path={`pizza/monster/${monster}/walk_0`} />
        </span>
        <strong class="clock">{formatSeconds(squad.steps_done)}</strong>
        <strong>
          <img src={art("pizza/pickup/coin_0")} alt={words.coins} />
          {squad.coins}
        </strong>
        {squad.wins > 0 && (
          <strong>
            <Trophy role="img" aria-label={words.wins} />
            {squad.wins}
          </strong>
        )}
      </div>
    </li>
  );
}

export function Squads({ squads }: { squads: Squad[] }) {
  const words = useWords();
  const [element, room] = useSize<HTMLDivElement>();
  const shown = squads.slice(0, mostCards);
  const largest = Math.max(1, ...shown.map(({ members }) => members.length));
  const card = { width: 15.5, height: 4.9 + 1.75 * Math.ceil(largest / 2) };
  const { across, em } = gridFor(shown.length, card, room);
  return (
    <>
      <div class="squads" ref={element}>
        <ul style={{ fontSize: Math.min(em, room.height / 12), "--across": across }}>
          {shown.map((squad) => (
            <SquadCard key={squad.number} squad={squad} />
          ))}
        </ul>
      </div>
      {squads.length > mostCards && <p class="caption">{words.more(squads.length - mostCards)}</p>}
    </>
  );
}
