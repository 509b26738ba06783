import { Gamepad2 } from "lucide-preact";

import type { Step } from "../api/types";
import type { Label } from "../words/label";
import { paceOf } from "./draft";

/** The games whose covers are bundled, with their taglines. bundle.mjs supplies it. */
declare const COVERED_GAMES: Record<string, Label>;

export function taglineOf(game: string): Label | undefined {
  return Object.hasOwn(COVERED_GAMES, game) ? COVERED_GAMES[game] : undefined;
}

function pictureOf(step: Step): string | undefined {
  const pace = paceOf(step);
  if (pace) {
    return pace === "together" ? "quiz-together" : "quiz-own";
  }
  return taglineOf(step.game) && `cover-${step.game}`;
}

export function Cover({ step }: { step: Step }) {
  const picture = pictureOf(step);
  return picture ? (
    <img class="cover" src={`/teacher/${picture}.svg`} alt="" />
  ) : (
    <span class="cover">
      <Gamepad2 aria-hidden />
    </span>
  );
}
