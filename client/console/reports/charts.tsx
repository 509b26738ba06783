import type { Count } from "../api/reports";
import { formatShare } from "../words/format";
import { useWords } from "../words/language";
import { shareOf } from "./figures";
import { useReportWords } from "./naming";
import type { Timeline } from "./timeline";

interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

const mostDates = 7;
const mostLabelledPoints = 14;

function across(box: Box, place: number, places: number): number {
  return box.left + box.width * (places > 1 ? place / (places - 1) : 0.5);
}

function down(box: Box, share: number): number {
  return box.top + box.height * (1 - share);
}

/** Those of the counts that have tries. */
function pointsIn(box: Box, counts: Count[]) {
  return counts.flatMap((count, place) => {
    const share = shareOf(count);
    const x = across(box, place, counts.length);
    return share === undefined ? [] : [{ x, y: down(box, share), count, place }];
  });
}

function lineThrough(points: { x: number; y: number }[]): string {
  return points.map(({ x, y }) => `${x.toFixed(1)},${y.toFixed(1)}`).join(" ");
}

/** The figures beside it say the same. */
export function Sparkline({ counts }: { counts: Count[] }) {
  const box = { left: 4, top: 4, width: 192, height: 26 };
  const points = pointsIn(box, counts);
  const last = points.at(-1);
  return (
    <svg class="sparkline" viewBox="0 0 200 34" aria-hidden>
      <path class="rule" d={`M0 ${down(box, 0.5)}H200`} />
      <polyline points={lineThrough(points)} />
      {last && <circle cx={last.x} cy={last.y} r={3} />}
    </svg>
  );
}

interface ChartProps {
  timeline: Timeline;
  counts: Count[];
  /** In the picture's units, where its text is 14 high. */
  width: number;
}

export function TrendChart({ timeline, counts, width }: ChartProps) {
  const { locale } = useWords();
  const words = useReportWords();
  const box = { left: 76, top: 26, width: width - 112, height: 160 };
  const points = pointsIn(box, counts);
  const format: Intl.DateTimeFormatOptions =
    timeline.unit === "month"
      ? { month: "short", year: "numeric" }
      : { day: "numeric", month: "short" };
  const dates = timeline.spans.map(({ start }) => start.toLocaleDateString(locale, format));
  const every = Math.ceil(dates.length / mostDates);
  const told = points.map(
    ({ count, place }) => `${dates[place] ?? ""}: ${words.rightOf(count.right, count.asked)}`,
  );
  const floor = [points.at(-1), points[0]].map((end) => ({ x: end?.x ?? 0, y: down(box, 0) }));

  return (
    <svg class="trend" viewBox={`0 0 ${width} 216`} role="img" aria-label={told.join("; ")}>
      {[0, 0.5, 0.8, 1].map((share) => (
        <g key={share}>
          <path class="rule" d={`M50 ${down(box, share)}H${width}`} />
          <text x={42} y={down(box, share) + 5} text-anchor="end">
            {100 * share}%
          </text>
        </g>
      ))}
      {dates.map((date, place) => (
        <text key={place} x={across(box, place, dates.length)} y={210} text-anchor="middle">
          {place % every === 0 ? date : ""}
        </text>
      ))}
      <polygon points={lineThrough([...points, ...floor])} />
      <polyline points={lineThrough(points)} />
      {points.map(({ x, y, count }, index) => (
        <g key={index}>
          <circle cx={x} cy={y} r={4.5}>
            <title>{told[index]}</title>
          </circle>
          {points.length <= mostLabelledPoints && (
            <text class="value" x={x} y={y - 11} text-anchor="middle">
              {formatShare(count.right, count.asked)}
            </text>
          )}
        </g>
      ))}
    </svg>
  );
}
