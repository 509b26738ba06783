// The figures of docs/packs.md, in the games' colours. Each is 100 units high, around (0, 0).
import type { JSX } from "preact";

export interface Drawing {
  width: number;
  shapes: JSX.Element;
}

export const ink = "#004259";

const outlined = { stroke: ink, "stroke-width": 2.6, "stroke-linejoin": "round" } as const;

export function upTo(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}

function numeral(text: string | number): string {
  return String(text).replace("-", "−");
}

/** Clockwise from the top, in turns. */
function towards(turns: number, reach: number): [number, number] {
  return [Math.sin(turns * 2 * Math.PI) * reach, -Math.cos(turns * 2 * Math.PI) * reach];
}

function spoke(turns: number, from: number, to: number): string {
  return `M${towards(turns, from).join(" ")}L${towards(turns, to).join(" ")}`;
}

interface LetteringProps {
  at: [number, number];
  size: number;
  children: string;
}

export function Lettering({ at: [x, y], size, children }: LetteringProps) {
  const halo = { stroke: "#fff", "stroke-width": size / 5, "paint-order": "stroke" };
  return (
    <text x={x} y={y + size * 0.35} font-size={size} {...halo}>
      {children}
    </text>
  );
}

function clock(hour: number, minute: number): Drawing {
  const marks = (count: number, from: number) =>
    upTo(count).map((mark) => spoke(mark / count, from, 47));
  const shapes = (
    <>
      <circle r={48.5} fill="#fff" {...outlined} />
      <path d={marks(60, 45).join("")} stroke={ink} stroke-width={0.6} />
      <path d={marks(12, 43.5).join("")} stroke={ink} stroke-width={1.5} />
      <path d={spoke(minute / 60, 0, 38)} stroke="#2b8fe0" stroke-width={2.6} />
      <path d={spoke((hour + minute / 60) / 12, 0, 21)} stroke="#d23b2e" stroke-width={5} />
      <circle r={3.6} />
      {upTo(12).map((at) => (
        <Lettering key={at} at={towards((at + 1) / 12, 35)} size={12}>
          {String(at + 1)}
        </Lettering>
      ))}
    </>
  );
  return { width: 100, shapes };
}

function polygon(sides: number, radius: number): string {
  const foot = sides % 2 === 0 ? 1 : Math.cos(Math.PI / sides);
  const corners = upTo(sides).map((corner) => towards(corner / sides, radius));
  return `M${corners.map(([x, y]) => `${x} ${y + (radius * (1 - foot)) / 2}`).join("L")}Z`;
}

const outlines = new Map([
  ["circle", "M-45 0a45 45 0 0 0 90 0a45 45 0 0 0 -90 0Z"],
  ["triangle", polygon(3, 54)],
  ["square", "M-38 -38h76v76h-76Z"],
  ["rectangle", "M-48 -26h96v52h-96Z"],
  ["pentagon", polygon(5, 47)],
  ["hexagon", polygon(6, 47)],
]);

function shape(name: string): Drawing | undefined {
  const outline = outlines.get(name);
  const shapes = <path d={outline} fill="#5cc4f0" {...outlined} />;
  return outline ? { width: 100, shapes } : undefined;
}

/** Shaded parts also carry a dot, so that colour isn't all that tells them apart. */
function fraction(shaded: number, parts: number): Drawing {
  const arc = (part: number) => `A47 47 0 0 1 ${towards(part / parts, 47).join(" ")}`;
  const slice = (part: number) => `${spoke(part / parts, 0, 47)}${arc(part + 0.5)}${arc(part + 1)}`;
  const cuts = parts > 1 ? upTo(parts).map((part) => spoke(part / parts, 0, 47)) : [];
  const shapes = (
    <>
      <circle r={47} fill="#fff" />
      <path d={upTo(shaded).map(slice).join("")} fill="#f5923a" />
      {upTo(shaded).map((part) => {
        const [x, y] = towards((part + 0.5) / parts, 31);
        return <circle key={part} cx={x} cy={y} r={2.4} />;
      })}
      <path d={cuts.join("")} stroke={ink} stroke-width={2} />
      <circle r={48} fill="none" {...outlined} />
    </>
  );
  return { width: 100, shapes };
}

/** In proportion, unless that would make a sliver. */
function rectangle(across: number, up: number): Drawing {
  const ratio = Math.min(4, Math.max(0.3, across / up));
  const height = Math.min(70, 130 / ratio);
  const width = height * ratio;
  const [left, top] = [-32 - width / 2, -12 - height / 2];
  const shapes = (
    <>
      <rect x={left} y={top} width={width} height={height} fill="#bfe9a0" {...outlined} />
      <Lettering at={[-32, top + height + 14]} size={17}>{`${across} cm`}</Lettering>
      <Lettering at={[left + width + 34, -12]} size={17}>{`${up} cm`}</Lettering>
    </>
  );
  return { width: Math.max(width, 60) + 72, shapes };
}

function table(pairs: string[]): Drawing {
  const columns = [["x", "y"], ...pairs.map((pair) => pair.split(","))];
  const cell = 60;
  const left = (-columns.length * cell) / 2;
  const rules = columns.map((_, at) => `M${left + at * cell} -48h${cell}v96h${-cell}Z`);
  const shapes = (
    <>
      <rect x={left} y={-48} width={-2 * left} height={96} fill="#fff" />
      <rect x={left} y={-48} width={cell} height={96} fill="#dcf0fa" />
      <path d={`${rules.join("")}M${left} 0H${-left}`} fill="none" {...outlined} />
      {columns.flatMap((column, at) =>
        column.map((value, row) => (
          <Lettering key={`${at} ${row}`} at={[left + (at + 0.5) * cell, row * 48 - 24]} size={23}>
            {numeral(value)}
          </Lettering>
        )),
      )}
    </>
  );
  return { width: 4 - 2 * left, shapes };
}

type Bounds = [left: number, right: number, bottom: number, top: number];

function Axes({ bounds: [left, right, bottom, top] }: { bounds: Bounds }) {
  const xs = upTo(right - left + 1).map((at) => left + at);
  const ys = upTo(top - bottom + 1).map((at) => bottom + at);
  const grid = [
    ...xs.map((x) => `M${x * 20} ${-bottom * 20}V${-top * 20}`),
    ...ys.map((y) => `M${left * 20} ${-y * 20}H${right * 20}`),
  ];
  const axes =
    `M${left * 20} 0H${right * 20 + 14}l-6 -4m6 4l-6 4` +
    `M0 ${-bottom * 20}V${-top * 20 - 14}l-4 6m4 -6l4 6`;
  return (
    <>
      <path d={grid.join("")} stroke="#a9bcc5" stroke-width={0.8} />
      <path d={axes} fill="none" stroke={ink} stroke-width={1.8} />
    </>
  );
}

function AxisNumbers({ bounds: [left, right, bottom, top] }: { bounds: Bounds }) {
  const every = Math.max(right - left, top - bottom) > 14 ? 2 : 1;
  const size = 8 + 3 * every;
  const numbered = (from: number, to: number) =>
    upTo(to - from + 1)
      .map((at) => from + at)
      .filter((value) => value !== 0 && value % every === 0);
  const labels: [number, number, string | number][] = [
    ...numbered(left, right).map((x): [number, number, number] => [x * 20, size, x]),
    ...numbered(bottom, top).map((y): [number, number, number] => [-size, -y * 20, y]),
    [right * 20 + 12, -12, "x"],
    [12, -top * 20 - 12, "y"],
  ];
  return (
    <>
      {labels.map(([x, y, text], at) => (
        <Lettering key={at} at={[x, y]} size={size}>
          {numeral(text)}
        </Lettering>
      ))}
    </>
  );
}

/** It is laid out with 20 units to a square, and then scaled to the common height. */
function graph(bounds: Bounds, points: number[][]): Drawing {
  const [left, right, bottom, top] = bounds;
  const [[x1 = 0, y1 = 0] = [], [x2 = 1, y2 = 0] = []] = points;
  const height = (x: number) => y1 + ((y2 - y1) * (x - x1)) / (x2 - x1);
  const size = { width: (right - left) * 20, height: (top - bottom) * 20 };
  const box = { x: left * 20, y: -top * 20, ...size };
  const scale = 100 / (box.height + 48);
  const line = `M${left * 20} ${-height(left) * 20}L${right * 20} ${-height(right) * 20}`;
  const shapes = (
    <g transform={`scale(${scale}) translate(${-(left + right) * 10} ${(bottom + top) * 10})`}>
      <rect {...box} fill="#fff" />
      <Axes bounds={bounds} />
      <svg {...box} viewBox={Object.values(box).join(" ")}>
        <path d={line} stroke="#1557c0" stroke-width={3} />
      </svg>
      <AxisNumbers bounds={bounds} />
      {points.map(([x = 0, y = 0]) => (
        <circle key={x} cx={x * 20} cy={-y * 20} r={4} fill="#f5923a" stroke={ink} />
      ))}
    </g>
  );
  return { width: (box.width + 48) * scale, shapes };
}

const graphItem = /^graph(:-?\d\d?){4}(:-?\d\d?,-?\d\d?){2,4}$/;
const tableItem = /^table(:(-?\d{1,3}|\?),(-?\d{1,3}|\?)){2,6}$/;

/** Undefined for an item that is no well-formed figure. */
export function figureOf(item: string): Drawing | undefined {
  const [kind, ...parts] = item.split(":");
  const [first = 0, second = 0, third = 0, fourth = 0] = parts.map(Number);
  if (kind === "shape") {
    return shape(parts.join(":"));
  }
  if (tableItem.test(item)) {
    return table(parts);
  }
  if (graphItem.test(item) && first < second && third < fourth) {
    const points = parts.slice(4).map((pair) => pair.split(",").map(Number));
    return points[0]?.[0] === points[1]?.[0]
      ? undefined
      : graph([first, second, third, fourth], points);
  }
  if (!/^\w+:\d{1,4}:\d{1,4}$/.test(item)) {
    return undefined;
  }
  if (kind === "clock" && first <= 24 && second < 60) {
    return clock(first, second);
  }
  if (kind === "fraction" && second >= 1 && second <= 100 && first <= second) {
    return fraction(first, second);
  }
  return kind === "rectangle" && first > 0 && second > 0 ? rectangle(first, second) : undefined;
}
