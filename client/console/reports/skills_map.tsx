import { useState } from "preact/hooks";

import { DropDown } from "../widgets/choices";
import { Card } from "../widgets/layout";
import { countOf, sum } from "./figures";
import { type HeatColumn, HeatTable } from "./heat_table";
import { type SectionProps, useReportWords } from "./naming";

/** A subject can be the empty text, so the list's values carry a mark. */
const valueOf = (category: string) => `:${category}`;

function Legend() {
  const { bands } = useReportWords().skills;
  return (
    <ul class="heat-legend">
      {Object.entries(bands).map(([band, meaning]) => (
        <li key={band}>
          <span class={`heat ${band}`} />
          {meaning}
        </li>
      ))}
    </ul>
  );
}

export function SkillsMap({ report, naming, onPupil }: SectionProps) {
  const { skills: words, otherQuestions } = useReportWords();
  const [wanted, setWanted] = useState("");
  const subjects = [...new Set(report.skills.map(({ category }) => category))].sort();
  const subject = subjects.map(valueOf).includes(wanted) ? wanted : "";

  const columns = report.skills.flatMap((skill, place): HeatColumn[] => {
    const title = naming.skill(skill);
    const isShared = report.skills.some((other) => other !== skill && other.skill === skill.skill);
    const column: HeatColumn = {
      key: JSON.stringify([skill.category, skill.skill]),
      title: isShared && skill.skill ? `${title} (${naming.term(skill.category)})` : title,
      everybody: skill.first_tries,
      of: (pupil) => countOf(pupil.skills[place]),
    };
    return subject === "" || subject === valueOf(skill.category) ? [column] : [];
  });
  const overall: HeatColumn = {
    key: "overall",
    title: words.overall,
    everybody: sum(columns.map(({ everybody }) => everybody)),
    of: (pupil) => sum(columns.map((column) => column.of(pupil))),
  };
  const choices = subjects.map((category) => ({
    value: valueOf(category),
    label: naming.term(category) || otherQuestions,
  }));

  return (
    <Card title={words.title}>
      <div class="section-lead">
        <div>
          <p class="aside unprinted">{words.lead}</p>
          <Legend />
        </div>
        {subjects.length > 1 && (
          <DropDown
            label={words.subject}
            choices={[{ value: "", label: words.everySubject }, ...choices]}
            value={subject}
            onChoose={setWanted}
          />
        )}
      </div>
      <HeatTable
        label={words.title}
        pupils={report.pupils}
        overall={columns.length === 1 ? undefined : overall}
        columns={columns}
        onPupil={onPupil}
      />
    </Card>
  );
}
