import { Hourglass, MoveRight, TrendingDown, TrendingUp } from "lucide-preact";
import { useState } from "preact/hooks";

import type { Count, Pair, Report } from "../api/reports";
import { Badge, type BadgeLook } from "../widgets/badge";
import { DropDown } from "../widgets/choices";
import { Card, Table, usePaged } from "../widgets/layout";
import { Empty } from "../widgets/notice";
import { byName, formatShare } from "../words/format";
import { useWords } from "../words/language";
import { Sparkline, TrendChart } from "./charts";
import { countOf } from "./figures";
import { type HeatColumn, HeatTable } from "./heat_table";
import { type SectionProps, useReportWords } from "./naming";
import { PupilLink } from "./pupil_link";
import { countsAlong, type Timeline, timelineOf, type Trend, trendOf } from "./timeline";

const trendLooks: Record<Trend["direction"], BadgeLook> = {
  up: { tone: "good", icon: TrendingUp },
  level: { tone: "plain", icon: MoveRight },
  down: { tone: "warning", icon: TrendingDown },
};

function TrendBadge({ trend: { direction, change } }: { trend: Trend }) {
  const name = useReportWords().time.trends[direction];
  const points = `${change < 0 ? "−" : "+"}${Math.abs(change)}`;
  return (
    <Badge {...trendLooks[direction]}>{direction === "level" ? name : `${name} ${points}`}</Badge>
  );
}

/** Those who have fallen the most come first. */
function PupilTrends({ report, onPupil, timeline }: SectionProps & { timeline: Timeline }) {
  const { locale } = useWords();
  const { time: words, pupil: pupilWord } = useReportWords();
  const rows = byName(report.pupils, locale)
    .map((pupil) => ({ pupil, counts: countsAlong(timeline, pupil.parts) }))
    .map((row) => ({ ...row, trend: trendOf(row.counts) }))
    .sort((a, b) => (a.trend?.change ?? 101) - (b.trend?.change ?? 101));
  const { shown, more } = usePaged(rows, 10);
  const share = (count: Count = countOf()) => formatShare(count.right, count.asked);
  return (
    <>
      <h3>{words.eachPupil}</h3>
      <Table label={words.eachPupil}>
        <thead>
          <tr>
            <th>{pupilWord}</th>
            <th>{words.course}</th>
            <th class="figure">{words.earlier}</th>
            <th class="figure">{words.later}</th>
            <th class="figure">{words.change}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ pupil, counts, trend }, place) => (
            <tr key={pupil.id} class={place < shown.length ? "" : "print-only"}>
              <th scope="row">
                <PupilLink pupil={pupil} onPupil={onPupil} />
              </th>
              <td>
                <Sparkline counts={counts} />
              </td>
              <td class="figure">{share(trend?.earlier)}</td>
              <td class="figure">{share(trend?.later)}</td>
              <td class="figure">{trend ? <TrendBadge trend={trend} /> : "–"}</td>
            </tr>
          ))}
        </tbody>
      </Table>
      {more}
    </>
  );
}

function pairsOf(report: Report, skill?: Report["skills"][number]): (Pair | undefined)[] {
  if (!skill) {
    return report.parts.map(({ first_tries }) => [first_tries.asked, first_tries.right]);
  }
  const pairs = new Map(skill.parts.map(([part, ...pair]) => [part, pair]));
  return report.parts.map((_, part) => pairs.get(part));
}

/** A class, from room to room. */
export function OverTime(props: SectionProps) {
  const { report, naming } = props;
  const { locale } = useWords();
  const words = useReportWords().time;
  const [chosen, setChosen] = useState("");
  const timeline = timelineOf(report.parts);
  if (timeline.spans.length < 2) {
    return (
      <Card title={words.title}>
        <Empty icon={Hourglass}>{words.tooEarly}</Empty>
      </Card>
    );
  }
  const skills = report.skills.map((skill) => ({
    skill,
    value: JSON.stringify([skill.category, skill.skill]),
    name: naming.skill(skill),
  }));
  const choices = byName(skills, locale).map(({ value, name }) => ({ value, label: name }));
  const skill = skills.find(({ value }) => value === chosen);
  const counts = countsAlong(timeline, pairsOf(report, skill?.skill));
  return (
    <Card title={words.title}>
      <div class="section-lead">
        <p class="aside">
          {words.lead} {words.units[timeline.unit]}
        </p>
        <DropDown
          label={words.skill}
          choices={[{ value: "", label: words.everySkill }, ...choices]}
          value={skill?.value ?? ""}
          onChoose={setChosen}
        />
      </div>
      <TrendChart timeline={timeline} counts={counts} width={900} />
      <PupilTrends {...props} timeline={timeline} />
    </Card>
  );
}

/** A room, from step to step. */
export function StepByStep({ report, naming, onPupil }: SectionProps) {
  const words = useReportWords().time;
  const columns = report.parts
    .map(
      (part, place): HeatColumn => ({
        key: String(place),
        title: naming.part(part),
        everybody: part.first_tries,
        of: (pupil) => countOf(pupil.parts[place]),
      }),
    )
    .filter(({ everybody }) => everybody.asked > 0);
  if (columns.length < 2) {
    return null;
  }
  return (
    <Card title={words.steps}>
      <p class="aside">{words.stepsLead}</p>
      <HeatTable label={words.steps} pupils={report.pupils} columns={columns} onPupil={onPupil} />
    </Card>
  );
}
