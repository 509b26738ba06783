import type { Count, Pair, Part } from "../api/reports";
import { countOf, shareOf, sum } from "./figures";

/** The parts that make one point of a chart. */
interface Span {
  start: Date;
  parts: number[];
}

export interface Timeline {
  unit: "room" | "week" | "month";
  spans: Span[];
}

const mostRooms = 20;
const mostWeeks = 53;
const triesInEachHalf = 5;
const noticeableChange = 10;

function spansBy(parts: Part[], startOf: (time: Date) => Date): Span[] {
  const spans = new Map<number, Span>();
  parts.forEach((part, place) => {
    if (part.first_tries.asked > 0) {
      const start = startOf(new Date(part.at));
      const earlier = spans.get(start.getTime())?.parts ?? [];
      spans.set(start.getTime(), { start, parts: [...earlier, place] });
    }
  });
  return [...spans.values()];
}

function mondayOf(time: Date): Date {
  return new Date(time.getFullYear(), time.getMonth(), time.getDate() - ((time.getDay() + 6) % 7));
}

/** In the finest unit that leaves a chart readable. */
export function timelineOf(parts: Part[]): Timeline {
  const rooms = spansBy(parts, (time) => time);
  const weeks = spansBy(parts, mondayOf);
  if (rooms.length <= mostRooms || weeks.length < 3) {
    return { unit: "room", spans: rooms };
  }
  if (weeks.length <= mostWeeks) {
    return { unit: "week", spans: weeks };
  }
  const months = spansBy(parts, (time) => new Date(time.getFullYear(), time.getMonth()));
  return { unit: "month", spans: months };
}

/** `pairs` has a place for each of the report's parts. */
export function countsAlong({ spans }: Timeline, pairs: (Pair | undefined)[]): Count[] {
  return spans.map((span) => sum(span.parts.map((part) => countOf(pairs[part]))));
}

export interface Trend {
  earlier: Count;
  later: Count;
  /** In percentage points. */
  change: number;
  direction: "up" | "level" | "down";
}

/** Compares the two halves of the points that have tries. An odd one goes to the second half. */
export function trendOf(counts: Count[]): Trend | undefined {
  const tried = counts.filter(({ asked }) => asked > 0);
  const middle = Math.floor(tried.length / 2);
  const [earlier, later] = [sum(tried.slice(0, middle)), sum(tried.slice(middle))];
  if (Math.min(earlier.asked, later.asked) < triesInEachHalf) {
    return undefined;
  }
  const percent = (count: Count) => Math.round(100 * (shareOf(count) ?? 0));
  const change = percent(later) - percent(earlier);
  const moved = change > 0 ? "up" : "down";
  const direction = Math.abs(change) < noticeableChange ? "level" : moved;
  return { earlier, later, change, direction };
}
