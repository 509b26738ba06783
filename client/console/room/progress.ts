import type { Game, Pupil, RoomState, SkillTally } from "../api/types";

export type PupilStatus = "connected" | "offline" | "stuck" | "finished" | "won" | "unfinished";

/** One wrong try is a slip. */
const wrongTriesWhenStuck = 2;

export function isStuck(pupil: Pupil): boolean {
  const playing = pupil.connected && !pupil.latest_run.finished;
  return playing && pupil.wrong_tries_now >= wrongTriesWhenStuck;
}

/** "Connected" gives way to news of the run. An ended room shows the best of all runs. */
export function statusesOf(pupil: Pupil, state: RoomState): PupilStatus[] {
  if (state === "ended") {
    const best = pupil.runs_won > 0 ? "won" : "finished";
    return [pupil.runs_finished > 0 ? best : "unfinished"];
  }
  const { finished, won } = pupil.latest_run;
  const outcome = won ? "won" : "finished";
  if (!pupil.connected) {
    return finished ? ["offline", outcome] : ["offline"];
  }
  if (finished) {
    return [outcome];
  }
  return [isStuck(pupil) ? "stuck" : "connected"];
}

/** A game leaves out the figures that its settings make meaningless, such as lives. */
export function columnsInUse(columns: Game["columns"], pupils: Pupil[]): Game["columns"] {
  return columns.filter(({ stat }) => pupils.some((pupil) => stat in pupil.latest_run.stats));
}

export function classTotals(pupils: Pupil[]) {
  const sum = (figure: (pupil: Pupil) => number) =>
    pupils.reduce((total, pupil) => total + figure(pupil), 0);
  return {
    connected: pupils.filter((pupil) => pupil.connected).length,
    stuck: pupils.filter(isStuck).length,
    finished: pupils.filter((pupil) => pupil.runs_finished > 0).length,
    questionsTried: sum((pupil) => pupil.questions_tried),
    firstTriesRight: sum((pupil) => pupil.first_tries_right),
  };
}

export function missesOf(tally: SkillTally): number {
  return tally.asked - tally.first_tries_right;
}

/** Leaves out what nobody missed. Among equal counts, the larger share missed comes first. */
export function mostMissed<T extends SkillTally>(tallies: T[]): T[] {
  return tallies
    .filter((tally) => missesOf(tally) > 0)
    .sort((a, b) => missesOf(b) - missesOf(a) || a.asked - b.asked);
}
