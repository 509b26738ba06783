import { useId } from "preact/hooks";

import type { ClassGraph, Figure } from "../api/types";

/** A tile's side and the margin for the axes' numbers, in the picture's units. */
const side = 40;
const margin = 36;

type Axes = ClassGraph["axes"];

const across = (x: number) => x * side;
const down = (y: number) => -y * side;

function range(from: number, to: number): number[] {
  return Array.from({ length: to - from + 1 }, (_, index) => from + index);
}

function numeral(value: number): string {
  return String(value).replace("-", "−");
}

function Grid({ axes: { left, right, bottom, top } }: { axes: Axes }) {
  const upright = range(left, right).map((x) => `M${across(x)} ${down(bottom)}V${down(top)}`);
  const level = range(bottom, top).map((y) => `M${across(left)} ${down(y)}H${across(right)}`);
  const xAxis = `M${across(left)} 0H${across(right) + 18}l-9 -6m9 6l-9 6`;
  const yAxis = `M0 ${down(bottom)}V${down(top) - 18}l-6 9m6 -9l6 9`;
  return (
    <>
      <path class="grid" d={[...upright, ...level].join("")} />
      <path class="axes" d={xAxis + yAxis} />
    </>
  );
}

function Numbers({ axes: { left, right, bottom, top } }: { axes: Axes }) {
  return (
    <g class="numbers">
      {range(left, right).map((x) => (
        <text key={x} x={x === 0 ? -12 : across(x)} y={17} text-anchor="middle">
          {numeral(x)}
        </text>
      ))}
      {range(bottom, top).map((y) => (
        <text key={y} x={-7} y={down(y)} text-anchor="end">
          {y === 0 ? "" : numeral(y)}
        </text>
      ))}
      <text class="letter" x={across(right) + 18} y={-16}>
        x
      </text>
      <text class="letter" x={12} y={down(top) - 18}>
        y
      </text>
    </g>
  );
}

/** The part of a line that is on the board, or undefined. */
function visiblePart(a: number, b: number, axes: Axes): [number, number] | undefined {
  if (a === 0) {
    return b >= axes.bottom && b <= axes.top ? [axes.left, axes.right] : undefined;
  }
  const edges = [(axes.bottom - b) / a, (axes.top - b) / a];
  const from = Math.max(axes.left, Math.min(...edges));
  const to = Math.min(axes.right, Math.max(...edges));
  return from <= to ? [from, to] : undefined;
}

function Shape({ figure, axes, weight }: { figure: Figure; axes: Axes; weight: number }) {
  if ("x" in figure) {
    return <circle cx={across(figure.x)} cy={down(figure.y)} r={4 + weight} />;
  }
  const { a, b } = figure;
  const ends = visiblePart(a, b, axes)?.map((x) => `${across(x)},${down(a * x + b)}`);
  return ends ? <polyline points={ends.join(" ")} stroke-width={weight} /> : null;
}

interface GraphProps {
  graph: ClassGraph;
  /** Until then, right and wrong answers look alike. */
  revealed: boolean;
  /** The text of the one answer to bring forward. */
  picked?: string;
}

/** The more pupils gave an answer, the heavier it is drawn. */
export function Graph({ graph, revealed, picked }: GraphProps) {
  const titleId = useId();
  const { axes } = graph;
  const box = [
    across(axes.left) - margin,
    down(axes.top) - margin,
    across(axes.right - axes.left) + 2 * margin,
    across(axes.top - axes.bottom) + 2 * margin,
  ];
  const shapes = (figures: Figure[], weight: number) =>
    figures.map((figure, index) => (
      <Shape key={index} figure={figure} axes={axes} weight={weight} />
    ));
  return (
    <svg class="graph" viewBox={box.join(" ")} role="img" aria-labelledby={titleId}>
      <title id={titleId}>{graph.question}</title>
      <Grid axes={axes} />
      {revealed && <g class="solution">{shapes([graph.solution], 14)}</g>}
      {graph.answers.map(({ answer, correct, pupils, figures }) => {
        const verdict = revealed ? (correct ? "right" : "wrong") : "";
        const faded = picked !== undefined && picked !== answer ? "faded" : "";
        return (
          <g key={answer} class={`answer ${verdict} ${faded}`}>
            {shapes(figures, Math.min(1 + 1.5 * Math.sqrt(pupils), 8))}
          </g>
        );
      })}
      <g class="given">{shapes(graph.given, 3)}</g>
      <Numbers axes={axes} />
    </svg>
  );
}
