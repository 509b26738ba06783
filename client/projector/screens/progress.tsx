import { upTo } from "../../console/widgets/question_figures";
import { shareOf } from "../layout";
import { Art, Child } from "../parts/figures";
import { Lanes, useMoving } from "../parts/lanes";
import type { ScreenOf } from "../view";
import { useWords } from "../words/language";

type Walker = ScreenOf<"progress">["pupils"][0];

/** In ems: what the name and the star take of a lane. */
const besideDoors = 3.6;
const doorsPerEm = 2.2;

function Hallway({ pupil, steps, length }: { pupil: Walker; steps: number; length: number }) {
  const { outOf } = useWords();
  const moving = useMoving(pupil.furthest);
  const share = shareOf(pupil.furthest, steps);
  // In a short lane, a door stands for several steps.
  const doors = Math.max(1, Math.min(steps, Math.floor((length - besideDoors) * doorsPerEm)));
  const style = { "--share": share, "--doors": doors, "--open": Math.floor(share * doors) };
  return (
    <>
      <bdi class="plate" style={{ "--letters": pupil.name.length }}>
        {pupil.name}
      </bdi>
      <span class="way" role="img" aria-label={outOf(pupil.furthest, steps)} style={style}>
        <span class="doors" />
        <span class="doors open" />
        <span class="walker">
          <Child seat={pupil.seat} act={moving ? "walk" : share === 1 ? "cheer" : "stand"} />
        </span>
      </span>
      <Art class={share === 1 ? "goal reached" : "goal"} path="doors/hud/star" />
    </>
  );
}

/** In order of joining, so that it is no ranking. */
export function Corridor({ screen, label }: { screen: ScreenOf<"progress">; label: string }) {
  return (
    <Lanes class="school" label={label} shortest={besideDoors + 3} pupils={screen.pupils}>
      {(pupil, length) => <Hallway pupil={pupil} steps={screen.steps} length={length} />}
    </Lanes>
  );
}

const leaves = ["maths", "language", "nature", "maths", "language"];
const walkers = 6;

export function ClassTotal({ title, done, steps }: { title: string; done: number; steps: number }) {
  const words = useWords();
  const moving = useMoving(done);
  const share = shareOf(done, steps);
  const act = share === 1 ? "cheer" : moving ? "walk" : "stand";
  return (
    <div class="total" style={{ "--share": share }}>
      <div class="chalkboard">
        <h2>{share === 1 ? words.total.reached : title}</h2>
        <p>
          <strong key={done}>{done}</strong> / {steps}
        </p>
        <span class="bar" />
      </div>
      <div class="hall">
        {leaves.map((leaf, at) => (
          <span key={at} class={share * leaves.length >= at + 1 ? "door open" : "door"}>
            <Art path={`doors/door/beyond_${at === leaves.length - 1 ? "party" : leaf}`} />
            <Art class="leaf" path={`doors/door/leaf_${leaf}`} />
            <Art class="frame" path="doors/door/frame" />
          </span>
        ))}
        <div class="crowd">
          {upTo(walkers).map((seat) => (
            <Child key={seat} seat={seat} act={act} />
          ))}
        </div>
      </div>
    </div>
  );
}
