import { Problem } from "../api/problem";
import type { Run } from "../api/types";
import type { Words } from "./en";

/** The entry for a key that the server chose, which this console may not know. */
export function lookUp(table: Record<string, string>, key: string): string | undefined {
  return Object.hasOwn(table, key) ? table[key] : undefined;
}

export function describeProblem(problem: Problem, words: Words): string {
  const known = lookUp(words.problems, problem.code);
  return known ?? (words.fromServer(problem.message) || words.unknownProblem);
}

/** The problem in a part's own words, where they have it, for the widgets that show problems. */
export function worded(problem: Problem | undefined, words: { problems: Record<string, string> }) {
  const message = problem && lookUp(words.problems, problem.code);
  return message ? new Problem("worded", message, problem.status) : problem;
}

export function byName<T extends { name: string }>(items: T[], locale: string): T[] {
  const collator = new Intl.Collator(locale, { numeric: true });
  return [...items].sort((a, b) => collator.compare(a.name, b.name));
}

/** Translates the importer's "line 12" and "row 12". A sheet's name may stand before them. */
export function describePlace(where: string, words: Words): string {
  const [, unit = "", number = ""] = /^(\w+) (\d+)$/.exec(where) ?? [];
  const name = lookUp(words.importing.places, unit);
  return name ? `${name} ${number}` : words.fromServer(where);
}

export function bankTitle(id: string, title: string, words: Words): string {
  return lookUp(words.banks.packTitles, id) ?? title;
}

export function formatTime(isoTime: string, words: Words): string {
  return new Date(isoTime).toLocaleString(words.locale, {
    dateStyle: "medium",
    timeStyle: "short",
  });
}

/** Never rounds up to 100% or down to 0%: those mean all and none. */
export function formatShare(part: number, whole: number): string {
  if (whole === 0) {
    return "–";
  }
  const least = part > 0 ? 1 : 0;
  const most = part < whole ? 99 : 100;
  return `${Math.min(most, Math.max(least, Math.round((100 * part) / whole)))}%`;
}

export function formatSeconds(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** The steps of a run that has a clock are seconds. */
export function formatProgress({ steps_done, steps, stats }: Run, words: Words): string {
  if (steps === 0) {
    return "–";
  }
  return "clock_ms" in stats
    ? words.outOf(formatSeconds(steps_done), formatSeconds(steps))
    : words.outOf(steps_done, steps);
}

/** Two groups of three are easier to copy from across a room. */
export function formatCode(code: string): string {
  return `${code.slice(0, 3)} ${code.slice(3)}`;
}
