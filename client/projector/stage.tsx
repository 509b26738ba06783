import { Snowflake } from "lucide-preact";

import { mostLanes } from "./parts/lanes";
import { Message } from "./parts/message";
import { Ending } from "./screens/ending";
import { Invitation, type Way } from "./screens/invitation";
import { ClassTotal, Corridor } from "./screens/progress";
import { Quiz } from "./screens/quiz";
import { Race } from "./screens/race";
import { Squads } from "./screens/squads";
import { ClassLines, Missed } from "./screens/talk";
import type { Screen, ScreenOf, View } from "./view";
import { useWords } from "./words/language";

const games: Screen["type"][] = ["progress", "retry", "squads", "race"];

/** A question stays up while the room is frozen, to be talked about. A game doesn't. */
export function isFrozenOver({ state, screen }: View): boolean {
  return state === "paused" && games.includes(screen.type);
}

export function hasRoomForEach(screen: Screen): boolean {
  return screen.type === "progress" && screen.pupils.length <= mostLanes;
}

interface ProgressProps {
  screen: ScreenOf<"progress">;
  game: string;
  total: boolean;
}

function Progress({ screen, game, total }: ProgressProps) {
  const words = useWords().total;
  const title = game === "doors" ? words.doors : game === "bloom" ? words.waves : words.questions;
  if (!total && hasRoomForEach(screen)) {
    return <Corridor screen={screen} label={title} />;
  }
  const done = screen.pupils.reduce((sum, { furthest }) => sum + furthest, 0);
  return <ClassTotal title={title} done={done} steps={screen.steps * screen.pupils.length} />;
}

function isDeserted(screen: Screen): boolean {
  return (
    (screen.type === "progress" && screen.pupils.length === 0) ||
    (screen.type === "squads" && screen.squads.length === 0) ||
    (screen.type === "race" && screen.racers.length === 0)
  );
}

/** Which of the server's screens to draw: a game with nobody in it has only its invitation. */
export function screenOf(view: View): Screen {
  return isDeserted(view.screen) ? { type: "invitation", pupils: [] } : view.screen;
}

export function Stage({ view, way, total }: { view: View; way?: Way; total: boolean }) {
  const words = useWords();
  const screen = screenOf(view);
  if (isFrozenOver(view)) {
    return (
      <Message title={words.frozen} advice={words.frozenAdvice}>
        <Snowflake aria-hidden />
      </Message>
    );
  }
  switch (screen.type) {
    case "invitation":
      return <Invitation way={way} locked={view.locked} pupils={screen.pupils} />;
    case "progress":
      return <Progress screen={screen} game={view.game.id} total={total} />;
    case "retry":
      return <ClassTotal title={words.total.retry} done={screen.done} steps={screen.steps} />;
    case "squads":
      return <Squads squads={screen.squads} />;
    case "race":
      return <Race screen={screen} />;
    case "quiz":
      return <Quiz quiz={screen} />;
    case "missed":
      return <Missed screen={screen} />;
    case "lines":
      return <ClassLines screen={screen} />;
    case "ended":
      return (
        <Ending title={words.ended} advice={words.endedAdvice} leaderboard={screen.leaderboard} />
      );
  }
}
