// What the pages work out from a report. docs/reports.md gives the same rules in words.
import type { Count, GameResults, Pair, Part, PupilReport, Report } from "../api/reports";

/** Fewer first tries than this say little. */
export const enoughTries = 3;

type Band = "low" | "middle" | "high";

export function countOf([asked, right]: Pair = [0, 0]): Count {
  return { asked, right };
}

export function sum(counts: Count[]): Count {
  return counts.reduce((a, b) => countOf([a.asked + b.asked, a.right + b.right]), countOf());
}

export function shareOf({ asked, right }: Count): number | undefined {
  return asked > 0 ? right / asked : undefined;
}

export function bandOf({ asked, right }: Count): Band {
  if (2 * right < asked) {
    return "low";
  }
  return 5 * right < 4 * asked ? "middle" : "high";
}

export function needsHelp(count: Count): boolean {
  return count.asked >= enoughTries && bandOf(count) === "low";
}

/** The weakest skill. Where that is the questions without one, the most missed of those. */
export function practiseNext({ skills, questions }: Pick<Report, "skills" | "questions">) {
  const weak = ({ first_tries }: { first_tries: Count }) =>
    first_tries.asked >= enoughTries && bandOf(first_tries) !== "high";
  const unsorted = (of: { category: string; skill: string }) => !of.skill && !of.category;
  const skill = skills.find(weak);
  if (!skill || !unsorted(skill)) {
    return skill;
  }
  const candidates = questions.filter((each) => unsorted(each) && !each.voided && each.text);
  return candidates.find(weak) ?? skill;
}

/** The weakest first, or the strongest. Either way, those without a try come last. */
export function compareCounts(a: Count, b: Count, descending: boolean): number {
  const [first, second] = [shareOf(a), shareOf(b)];
  if (first === undefined || second === undefined) {
    return Number(first === undefined) - Number(second === undefined);
  }
  return (descending ? second - first : first - second) || b.asked - a.asked;
}

export function homeworkGroups(pupils: PupilReport[]) {
  return {
    notStarted: pupils.filter((pupil) => pupil.rooms_joined === 0),
    unfinished: pupils.filter((pupil) => pupil.rooms_joined > 0 && pupil.rooms_finished === 0),
    finished: pupils.filter((pupil) => pupil.rooms_finished > 0),
  };
}

function isPlainQuestions(part: Part): boolean {
  return part.games.every((game) => game === "quiz");
}

/** Places among a room's parts: the game's own step, and the last plain questions after it. */
export function partsAround(report: Report, game: GameResults) {
  const during = report.parts.findIndex(({ step }) => step !== null && step === game.step);
  const checks = report.parts.flatMap((part, place) =>
    during >= 0 && place > during && isPlainQuestions(part) && part.first_tries.asked > 0
      ? [place]
      : [],
  );
  return { during: during >= 0 ? during : undefined, after: checks.at(-1) };
}

/** Those who won, led, or outscored two thirds of the class, and had under half right. */
export function winnersInNeed(report: Report, game: GameResults) {
  const { during, after } = partsAround(report, game);
  const part = after ?? during;
  const scores = game.pupils.map(({ best }) => best.score).sort((a, b) => b - a);
  const belowTheTop = scores.find((score) => score !== scores[0]) ?? Infinity;
  const bestOfTheRest = Math.min(scores[Math.ceil(scores.length / 3)] ?? Infinity, belowTheTop);
  return report.pupils.flatMap((pupil) => {
    const play = game.pupils.find(({ id }) => id === pupil.id);
    const didWell = play && (play.won > 0 || play.best.score > bestOfTheRest);
    const count = countOf(part === undefined ? undefined : pupil.parts[part]);
    return didWell && needsHelp(count) ? [{ pupil, count }] : [];
  });
}
