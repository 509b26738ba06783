import type { Game, Pupil, Room, RoomState, SkillTally } from "../api/types";

export type PupilStatus =
  Pupil["status"] | "ready" | "answered" | "absent" | "finished" | "won" | "unfinished";

/** An ended room shows the best of all runs. */
export function statusOf(pupil: Pupil, state: RoomState): PupilStatus {
  if (pupil.status === "removed") {
    return "removed";
  }
  if (state === "ended") {
    const best = pupil.runs_won > 0 ? "won" : "finished";
    return pupil.runs_finished > 0 ? best : "unfinished";
  }
  if (pupil.answered && pupil.status === "playing") {
    return "answered";
  }
  return state === "lobby" && pupil.connected ? "ready" : pupil.status;
}

/** Somebody who has come, or who is on the class's list and hasn't. */
export interface Place {
  id: string;
  name: string;
  status: PupilStatus;
  pupil?: Pupil;
}

/** In order of name, so that each stays where the teacher last saw them. The removed come last. */
export function placesOf(room: Pick<Room, "pupils" | "absent" | "state">, locale: string): Place[] {
  const names = new Intl.Collator(locale, { numeric: true });
  const places: Place[] = [
    ...room.pupils.map((pupil) => ({ ...pupil, status: statusOf(pupil, room.state), pupil })),
    ...room.absent.map((missing) => ({ ...missing, status: "absent" as const })),
  ];
  const removed = (place: Place) => Number(place.status === "removed");
  return places.sort((a, b) => removed(a) - removed(b) || names.compare(a.name, b.name));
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
    questionsTried: sum((pupil) => pupil.questions_tried),
    firstTriesRight: sum((pupil) => pupil.first_tries_right),
  };
}

function missesOf(tally: SkillTally): number {
  return tally.asked - tally.first_tries_right;
}

/** Leaves out what nobody missed. Among equal counts, the larger share missed comes first. */
export function mostMissed<T extends SkillTally>(tallies: T[]): T[] {
  return tallies
    .filter((tally) => missesOf(tally) > 0)
    .sort((a, b) => missesOf(b) - missesOf(a) || a.asked - b.asked);
}
