import { useEffect, useState } from "preact/hooks";

import { useWatched, Watched } from "../watched";
import { type Drawing, figureOf, ink, Lettering, upTo } from "./question_figures";

const iconsPerRow = 5;
const mostRepeats = 20;
const gap = 24;

/** Where the browser client keeps its icons: undefined until known, and null if it has none. */
const iconFolder = new Watched<string | null | undefined>(undefined);
let askedForFolder = false;

async function findIconFolder(): Promise<void> {
  if (askedForFolder) {
    return;
  }
  askedForFolder = true;
  try {
    const { build } = (await (await fetch("/client/build")).json()) as { build?: string };
    iconFolder.set(build ? `/client/${build}/icons` : null);
  } catch {
    askedForFolder = false;
    iconFolder.set(null);
  }
}

function spelled(name: string): string {
  return name.replaceAll("-", " ");
}

/** What can't be drawn is written, so that the question can still be answered. */
function Name({ text }: { text: string }) {
  return (
    <Lettering at={[0, 0]} size={Math.min(26, 170 / text.length)}>
      {text}
    </Lettering>
  );
}

function Icon({ name }: { name: string }) {
  const folder = useWatched(iconFolder);
  const [failed, setFailed] = useState<string>();
  useEffect(() => void findIconFolder(), [name]);
  if (folder === undefined) {
    return null;
  }
  const href = `${folder ?? ""}/${encodeURIComponent(name)}.png`;
  return folder === null || failed === href ? (
    <Name text={spelled(name)} />
  ) : (
    <image href={href} x={-46} y={-46} width={92} height={92} onError={() => setFailed(href)} />
  );
}

interface Item extends Drawing {
  description: string;
  /** Of icons, at 100 units each. Anything else grows to the picture's height. */
  rows?: number;
}

function icons(name: string, count: number): Item {
  const rows = Math.max(1, Math.ceil(count / iconsPerRow));
  const across = Math.max(1, Math.min(count, iconsPerRow));
  const place = (at: number) => [
    ((at % iconsPerRow) - (across - 1) / 2) * 100,
    (Math.floor(at / iconsPerRow) - (rows - 1) / 2) * 100,
  ];
  const shapes = (
    <>
      {upTo(count).map((at) => (
        <g key={at} transform={`translate(${place(at).join(" ")})`}>
          <Icon name={name} />
        </g>
      ))}
    </>
  );
  const description = count === 1 ? spelled(name) : `${count} × ${spelled(name)}`;
  return { width: across * 100, shapes, description, rows };
}

function itemOf(notation: string): Item {
  const [, id, across, up, description = ""] =
    /^file:([0-9a-f]{32}):([1-9]\d*):([1-9]\d*)(?::(.*))?$/.exec(notation) ?? [];
  if (id) {
    const width = (100 * Number(across)) / Number(up);
    const shapes = (
      <image href={`/pictures/${id}`} x={-width / 2} y={-50} width={width} height={100} />
    );
    return { width, shapes, description: description.replaceAll(/%2[05]/g, decodeURIComponent) };
  }
  const [, name, count = "1"] = /^([^:*]+)(?:\*(\d+))?$/.exec(notation) ?? [];
  if (name && Number(count) <= mostRepeats) {
    return icons(name, Number(count));
  }
  const drawing = figureOf(notation) ?? { width: 100, shapes: <Name text={notation} /> };
  return { ...drawing, description: notation.replaceAll(":", " ") };
}

/**
 * Draws the picture notation of docs/packs.md, for a light ground. It keeps its proportions within
 * whatever box a stylesheet gives `.question-picture`, and is otherwise a few lines high.
 */
export function QuestionPicture({ picture }: { picture: string }) {
  const items = picture.split(" ").filter(Boolean).map(itemOf);
  if (items.length === 0) {
    return null;
  }
  const rows = Math.max(...items.map((item) => item.rows ?? 1));
  let width = -gap;
  const placed = items.map((item, at) => {
    const scale = item.rows ? 1 : rows;
    width += gap + item.width * scale;
    const middle = width - (item.width * scale) / 2;
    return (
      <g key={at} transform={`translate(${middle} ${rows * 50}) scale(${scale})`}>
        {item.shapes}
      </g>
    );
  });
  const detailed = /(^| )(graph|file|clock):/.test(picture);
  const ems = detailed ? 10 : 2.8 + rows;
  return (
    <svg
      class="question-picture"
      role="img"
      aria-label={items.map((item) => item.description).join(", ") || "…"}
      viewBox={`0 0 ${width} ${rows * 100}`}
      width={`${(ems * width) / (rows * 100)}em`}
      height={`${ems}em`}
      style={{ maxWidth: "100%" }}
      fill={ink}
      font-weight={800}
      text-anchor="middle"
      stroke-linecap="round"
    >
      {placed}
    </svg>
  );
}
