import { Problem } from "../api/problem";

const longestDays = 366;
const dayMs = 24 * 60 * 60 * 1000;

/** As a date-and-time field holds it: in this computer's time zone, to the minute. */
export function fieldTime(time: Date): string {
  const local = new Date(time.getTime() - time.getTimezoneOffset() * 60_000);
  return local.toISOString().slice(0, 16);
}

/** A week on, in the evening. */
export function usualDeadline(now: Date): Date {
  return new Date(now.getFullYear(), now.getMonth(), now.getDate() + 7, 20);
}

/** What the field holds, as an ISO time. Throws a `Problem` for one that can't be a deadline. */
export function readDeadline(typed: string, now: Date): string {
  const time = new Date(typed);
  const ahead = time.getTime() - now.getTime();
  if (!(ahead > 0 && ahead <= longestDays * dayMs)) {
    throw new Problem("bad_deadline");
  }
  return time.toISOString().replace(/\.\d+Z$/, "Z");
}
