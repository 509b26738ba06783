import type { Pupil, Room, RoomState, Run } from "../api/types";
import { racersOf } from "./race";

export type SquadState = "preparing" | "playing" | "away" | "won" | "lost" | "unfinished";

export interface Squad {
  /** From 1. */
  number: number;
  members: Pupil[];
  /** The newest of its members' runs: a latecomer has none yet. */
  run: Run;
}

/** In order of number. None in a race, or where everyone plays alone with no `squad` setting. */
export function squadsOf(room: Pick<Room, "pupils" | "settings">): Squad[] {
  const byMatch = new Map<number, Squad>();
  for (const pupil of room.pupils) {
    const { match, latest_run: run } = pupil;
    if (match !== null) {
      const squad = byMatch.get(match) ?? { number: match + 1, members: [], run };
      squad.members.push(pupil);
      squad.run = run.run > squad.run.run ? run : squad.run;
      byMatch.set(match, squad);
    }
  }
  const squads = [...byMatch.values()].sort((a, b) => a.number - b.number);
  const together = "squad" in room.settings || squads.some(({ members }) => members.length > 1);
  return together && racersOf(room.pupils).length === 0 ? squads : [];
}

export function stateOf({ members, run }: Squad, room: RoomState): SquadState {
  if (run.finished) {
    return run.won ? "won" : "lost";
  }
  if (room === "ended") {
    return "unfinished";
  }
  if (!members.some(({ connected }) => connected)) {
    return "away";
  }
  return run.run > 0 ? "playing" : "preparing";
}
