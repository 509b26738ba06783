import { Gamepad2, Lightbulb, type LucideIcon, Star, Trophy } from "lucide-preact";

import type { PupilReport, Report } from "../api/reports";
import { useWords } from "../words/language";
import { meritsOf } from "./merits";
import { type Naming, useReportWords } from "./naming";

const colours = ["orange", "leaf", "gold", "sea"];
const longName = 14;

/** The corners of a star round the origin. */
function starPoints(rays: number, outer: number, inner: number): string {
  return Array.from({ length: 2 * rays }, (_, corner) => {
    const angle = (Math.PI * corner) / rays;
    const radius = corner % 2 === 0 ? outer : inner;
    return `${(radius * Math.sin(angle)).toFixed(1)},${(-radius * Math.cos(angle)).toFixed(1)}`;
  }).join(" ");
}

/** Flags along a string that sags as a parabola. */
function Bunting() {
  const flags = Array.from({ length: 11 }, (_, flag) => {
    const along = (flag + 0.75) / 11.5;
    const [x, y] = [22 + 376 * along, 30 + 112 * along * (1 - along)];
    const tilt = (Math.atan((112 * (1 - 2 * along)) / 376) * 180) / Math.PI;
    return (
      <path
        key={flag}
        class={colours[flag % colours.length]}
        d="M-13 0H13L0 29Z"
        transform={`translate(${x} ${y}) rotate(${tilt})`}
      />
    );
  });
  return (
    <>
      {flags}
      <path class="string" d="M22 30Q210 86 398 30" />
    </>
  );
}

function Rosette() {
  return (
    <g transform="translate(210 129) scale(0.84)">
      <path class="orange" d="M-24 16L-38 64L-21 58L-11 73L2 26Z" />
      <path class="leaf" d="M24 16L38 64L21 58L11 73L-2 26Z" />
      <polygon class="gold" points={starPoints(20, 44, 38)} />
      <circle class="sea" r={32} />
      <circle class="stitches" r={28} />
      <polygon class="gold" points={starPoints(5, 20, 9)} />
    </g>
  );
}

const sparkles = [
  [72, 116, 9],
  [122, 154, 6],
  [132, 106, 4],
  [56, 176, 5],
] as const;

/** Drawn, since a browser leaves backgrounds off paper. */
function Ornament() {
  return (
    <svg class="ornament" viewBox="0 0 420 594" aria-hidden>
      <rect class="wood" x={7} y={7} width={406} height={580} rx={18} />
      <rect class="inlay" x={19} y={19} width={382} height={556} rx={9} />
      <Bunting />
      {[false, true].flatMap((mirrored) =>
        sparkles.map(([x, y, size], place) => (
          <polygon
            key={`${String(mirrored)} ${place}`}
            class={colours[(place + 2) % colours.length]}
            points={starPoints(5, size, size * 0.45)}
            transform={`translate(${mirrored ? 420 - x : x} ${y})`}
          />
        )),
      )}
      <Rosette />
    </svg>
  );
}

interface DiplomaProps {
  report: Report;
  pupil: PupilReport;
  naming: Naming;
}

export function Diploma({ report, pupil, naming }: DiplomaProps) {
  const { locale } = useWords();
  const words = useReportWords().diplomas;
  const { praise, questions, skill, game } = meritsOf(report, pupil);
  const deeds: [LucideIcon, string][] = [];
  if (questions > 0) {
    deeds.push([Lightbulb, words.explored(questions)]);
  }
  if (skill) {
    deeds.push([Star, words.strongest(naming.skill(skill))]);
  }
  if (game) {
    const title = naming.game(game.id);
    deeds.push(game.won ? [Trophy, words.wonIn(title)] : [Gamepad2, words.played(title)]);
  }
  const day = report.room?.kind === "lesson" ? new Date(report.room.created_at) : new Date();

  return (
    <article class="diploma" aria-label={`${words.diploma}: ${pupil.name}`}>
      <Ornament />
      <h2>{words.diploma}</h2>
      <p class="awarded">{words.awardedTo}</p>
      <p class={pupil.name.length > longName ? "holder long" : "holder"} dir="auto">
        {pupil.name}
      </p>
      <p class="praise">{words.praise[praise]}</p>
      <ul class="merits">
        {deeds.map(([Icon, deed]) => (
          <li key={deed}>
            <Icon aria-hidden />
            <span>{deed}</span>
          </li>
        ))}
      </ul>
      <div class="signing">
        <p>
          <strong>{day.toLocaleDateString(locale, { dateStyle: "long" })}</strong>
          <span>{words.date}</span>
        </p>
        <p>
          <span>{words.teacher}</span>
        </p>
      </div>
      <p class="issuer">
        {report.class && <bdi>{report.class.name} · </bdi>}
        Chalkade
      </p>
    </article>
  );
}
