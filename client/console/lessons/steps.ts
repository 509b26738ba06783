import type { Step } from "../api/types";
import { quiz } from "../steps/draft";

export const mostSteps = 20;

/** Steps that most lessons have, by the names of their words. */
export const presets = {
  check: { game: quiz, settings: { pace: "together", questions: 4, numbers: "own" } },
  exit: { game: quiz, settings: { pace: "own", questions: 5 } },
} satisfies Record<string, Step>;

/** The questions for a new step: from `bank`, on the topics of the last step that used it. */
export function questionsFor(bank: string, steps: Step[]): Pick<Step, "bank" | "topics"> {
  return { bank, topics: steps.filter((step) => step.bank === bank).at(-1)?.topics };
}

/** With the item at `from` put in the place `to`. Unchanged if there is no such place. */
export function moved<T>(items: T[], from: number, to: number): T[] {
  if (to < 0 || to >= items.length) {
    return items;
  }
  const others = items.filter((_, at) => at !== from);
  return [...others.slice(0, to), ...items.slice(from, from + 1), ...others.slice(to)];
}
