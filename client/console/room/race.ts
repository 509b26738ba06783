import type { Pupil } from "../api/types";

export interface Racer {
  pupil: Pupil;
  /** From 1. Those who are level share one. */
  place: number;
  count: number;
}

/** A game is a race when its runs have a `race` stat. The leader comes first. */
export function racersOf(pupils: Pupil[]): Racer[] {
  const counted = pupils.flatMap((pupil) => {
    const count = pupil.latest_run.stats.race;
    return count === undefined ? [] : [{ pupil, count }];
  });
  return counted
    .sort((a, b) => b.count - a.count)
    .map((racer) => ({
      ...racer,
      place: 1 + counted.findIndex(({ count }) => count === racer.count),
    }));
}
