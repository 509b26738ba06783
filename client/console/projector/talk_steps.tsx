import { ChevronLeft, ChevronRight, Eye, EyeOff } from "lucide-preact";

import type { TalkingPoints } from "../api/projector";
import type { Showing } from "../api/types";
import { Button } from "../widgets/button";
import { useWords } from "../words/language";
import { useProjectorWords } from "./words";

interface TalkStepsProps {
  view: "missed" | "lines";
  showing: Showing;
  points: TalkingPoints;
  /** The ids of the questions that the projector refuses to show. */
  withheld: string[];
  onShow: (showing: Showing) => void;
}

/** Steps through the questions or tasks, and goes round from the last to the first. */
export function TalkSteps({ view, showing, points, withheld, onShow }: TalkStepsProps) {
  const { outOf, language } = useWords();
  const words = useProjectorWords().talk;
  const lines = points.lines.map(({ id, skill, pupils }) => ({
    id,
    text: [skill?.[language], words.firstTries(pupils)].filter(Boolean).join(" · "),
  }));
  const items = view === "missed" ? points.missed : lines;
  // A question can also be sent to the projector from the results, from beyond this list.
  const wanted = showing.item ?? "";
  const unlisted = view === "missed" && wanted !== "" && !withheld.includes(wanted);
  const found = items.findIndex(({ id }) => id === wanted);
  const at = found < 0 && !unlisted ? 0 : found;
  const item = at < 0 ? { id: wanted, text: words.chosen } : items[at];
  if (!item) {
    return <p class="aside">{words.empty[view]}</p>;
  }

  const revealed = showing.revealed && (showing.item ?? item.id) === item.id;
  const step = (to: number) => {
    const next = items.at(to % items.length);
    onShow({ view, item: next?.id ?? null, revealed: false });
  };
  const hasOthers = items.some((other) => other !== item);
  return (
    <div class="talk-steps">
      <p aria-live="polite">
        {at >= 0 && <strong>{outOf(at + 1, items.length)} </strong>}
        <bdi>{item.text}</bdi>
      </p>
      {hasOthers && (
        <Button icon={ChevronLeft} label={words.previous} onClick={() => step(at - 1)} />
      )}
      <Button
        look={revealed ? "plain" : "primary"}
        icon={revealed ? EyeOff : Eye}
        onClick={() => onShow({ view, item: item.id, revealed: !revealed })}
      >
        {revealed ? words.hide : words.reveal}
      </Button>
      {hasOthers && <Button icon={ChevronRight} label={words.next} onClick={() => step(at + 1)} />}
    </div>
  );
}
