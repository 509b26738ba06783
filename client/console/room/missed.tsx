import { CircleCheck, Hourglass, Tags } from "lucide-preact";

import { api } from "../api/routes";
import type { Game, QuestionTally, Room, SkillTally } from "../api/types";
import { useLoaded } from "../api/use_loaded";
import { Card, usePaged } from "../widgets/layout";
import { Meter } from "../widgets/meter";
import { Empty, Pending } from "../widgets/notice";
import { useWords } from "../words/language";
import { ClassGraphs, Slips, type Term } from "./class_graphs";
import { missesOf, mostMissed } from "./progress";

const pollEveryMs = 4000;
const pageSize = 5;

interface Row extends SkillTally {
  title: string;
  detail: string;
}

function MissedList({ rows }: { rows: Row[] }) {
  const words = useWords().missed;
  const { shown, more } = usePaged(mostMissed(rows), pageSize);
  if (rows.length === 0) {
    return <Empty icon={Hourglass}>{words.noAnswers}</Empty>;
  }
  if (shown.length === 0) {
    return <Empty icon={CircleCheck}>{words.noMisses}</Empty>;
  }
  return (
    <>
      <ol class="missed">
        {shown.map((row, index) => (
          <li key={index}>
            <div>
              <p dir="auto">{row.title}</p>
              <span class="aside">{row.detail}</span>
            </div>
            <Meter tone="warning" part={missesOf(row)} whole={row.asked}>
              {words.missedBy(missesOf(row), row.asked)}
            </Meter>
          </li>
        ))}
      </ol>
      {more}
    </>
  );
}

/** A bank without skills is summed up by its categories. */
function skillRow(tally: SkillTally, term: Term): Row {
  const { skill, category } = tally;
  return { ...tally, title: term(skill || category), detail: skill ? term(category) : "" };
}

export function Missed({ room, terms }: { room: Room; terms: Game["terms"] }) {
  const { language, missed: words } = useWords();
  const term: Term = (id) => terms[id]?.[language] ?? id;
  const summary = useLoaded(() => api.summary(room.id), [room.id, room.state], pollEveryMs);
  if (!summary.value) {
    return <Pending problem={summary.problem} />;
  }
  const questionRow = (tally: QuestionTally): Row => ({
    ...tally,
    title: tally.question,
    detail: `${words.answer} ${tally.expected}`,
  });
  const questions = summary.value.questions.map(questionRow);
  const skills = summary.value.skills
    .map((tally) => skillRow(tally, term))
    .filter((row) => row.title !== "");
  const { graphs } = summary.value;
  const slips = summary.value.misconceptions.filter((tally) => tally.misconception in terms);

  return (
    <>
      {graphs.length > 0 && <ClassGraphs graphs={graphs} term={term} />}
      <div class="columns">
        <Card title={words.questions}>
          <MissedList rows={questions} />
        </Card>
        <Card title={words.skills}>
          {questions.length > 0 && skills.length === 0 ? (
            <Empty icon={Tags}>{words.noSkills}</Empty>
          ) : (
            <MissedList rows={skills} />
          )}
          {slips.length > 0 && (
            <>
              <h3>{words.slips}</h3>
              <Slips tallies={slips} term={term} />
            </>
          )}
        </Card>
      </div>
    </>
  );
}
