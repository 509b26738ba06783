import { shareOf } from "../layout";
import { Butler, Medal } from "../parts/figures";
import { Lanes, mostLanes, useMoving } from "../parts/lanes";
import type { Ranked, ScreenOf } from "../view";
import { useWords } from "../words/language";

/** In ems: what the name and the score take of a lane. */
const besideDoors = 4.2;
const doorsPerEm = 2.2;

function Storey({ racer, goal, length }: { racer: Ranked; goal: number; length: number }) {
  const moving = useMoving(racer.count);
  const share = shareOf(racer.count, goal);
  const doors = Math.max(1, Math.min(goal, Math.floor((length - besideDoors) * doorsPerEm)));
  const style = { "--share": share, "--doors": doors, "--open": Math.floor(share * doors) };
  return (
    <>
      <bdi class="plate" style={{ "--letters": racer.name.length }}>
        {racer.name}
      </bdi>
      <span class="way" style={style}>
        <span class="doors" />
        <span class="doors open" />
        <span class="walker">
          <Butler seat={racer.seat} act={moving ? "walk" : "stand"} />
        </span>
      </span>
      <strong class="score">
        {racer.count > 0 && racer.place <= 3 && <Medal place={racer.place} />}
        {racer.count}
      </strong>
    </>
  );
}

export function Race({ screen: { racers, steps } }: { screen: ScreenOf<"race"> }) {
  const words = useWords();
  const goal = Math.max(steps, racers[0]?.count ?? 0);
  const shown = racers.slice(0, mostLanes);
  const unseen = racers.length - shown.length;
  return (
    <>
      <h2 class="caption">{words.delivered}</h2>
      <Lanes class="hotel" label={words.delivered} shortest={besideDoors + 3.5} pupils={shown}>
        {(racer, length) => <Storey racer={racer} goal={goal} length={length} />}
      </Lanes>
      {unseen > 0 && <p class="caption">{words.more(unseen)}</p>}
    </>
  );
}
