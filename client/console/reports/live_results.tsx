import { Ban, CircleCheck, Hourglass, Tags } from "lucide-preact";
import type { ComponentChildren } from "preact";

import { type Count, type QuestionSpread, type Report, reportsApi } from "../api/reports";
import { api } from "../api/routes";
import { useLoaded } from "../api/use_loaded";
import type { Live } from "../room/live";
import { mostMissed } from "../room/progress";
import { Badge } from "../widgets/badge";
import { Card, usePaged } from "../widgets/layout";
import { Meter } from "../widgets/meter";
import { Empty, Pending } from "../widgets/notice";
import { useWords } from "../words/language";
import { ClassGraphs, Slips } from "./class_graphs";
import { type Naming, useNaming, useReportWords } from "./naming";
import { VoidList } from "./questions";
import { Spread, VoidButton, type Voiding } from "./spread";
import { useSteadyOrder } from "./steady_order";

const pollEveryMs = 4000;
const pageSize = 5;

function MissedRow(props: { title: string; count: Count; children: ComponentChildren }) {
  const words = useWords().missed;
  const { asked, right } = props.count;
  return (
    <span class="missed-row">
      <span>
        <strong dir="auto">{props.title}</strong>
        {props.children}
      </span>
      <Meter tone="warning" part={asked - right} whole={asked}>
        {words.missedBy(asked - right, asked)}
      </Meter>
    </span>
  );
}

function NothingMissed({ report }: { report: Report }) {
  const words = useWords().missed;
  return report.first_tries.asked === 0 ? (
    <Empty icon={Hourglass}>{words.noAnswers}</Empty>
  ) : (
    <Empty icon={CircleCheck}>{words.noMisses}</Empty>
  );
}

interface ListProps {
  report: Report;
  naming: Naming;
}

function MissedQuestion(props: { question: QuestionSpread; naming: Naming; voiding: Voiding }) {
  const { question, naming, voiding } = props;
  const { missed } = useWords();
  const words = useReportWords().questions;
  return (
    <details>
      <summary>
        <MissedRow title={question.text} count={question.first_tries}>
          {question.voided ? (
            <Badge tone="neutral" icon={Ban}>
              {words.isVoid}
            </Badge>
          ) : (
            <span class="aside">
              {missed.answer} <bdi>{question.expected}</bdi>
            </span>
          )}
        </MissedRow>
      </summary>
      <div class="missed-spread">
        <Spread question={question} naming={naming} />
        <VoidButton question={question} {...voiding} />
      </div>
    </details>
  );
}

function MissedQuestions({ report, naming, voiding }: ListProps & { voiding: Voiding }) {
  const words = useWords().missed;
  const { listed, setAside } = useSteadyOrder(report.questions);
  const missed = listed.filter(({ first_tries }) => first_tries.right < first_tries.asked);
  const { shown, more } = usePaged(missed, pageSize);
  return (
    <Card title={words.questions}>
      {shown.length === 0 ? (
        <NothingMissed report={report} />
      ) : (
        <ul class="missed-list">
          {shown.map((question) => (
            <li key={question.id}>
              <MissedQuestion question={question} naming={naming} voiding={voiding} />
            </li>
          ))}
        </ul>
      )}
      {more}
      <VoidList questions={setAside} voiding={voiding} />
    </Card>
  );
}

function MissedSkills({ report, naming }: ListProps) {
  const words = useWords().missed;
  const named = report.skills.filter(({ skill, category }) => skill !== "" || category !== "");
  const tallies = named.map((skill) => {
    const { asked, right } = skill.first_tries;
    return { ...skill, asked, first_tries_right: right };
  });
  const { shown, more } = usePaged(mostMissed(tallies), pageSize);
  const slips = report.misconceptions
    .map(({ id, first_tries }) => ({ misconception: id, first_tries }))
    .sort((a, b) => b.first_tries - a.first_tries);
  const unsorted = report.skills.length > 0 && named.length === 0;
  return (
    <Card title={words.skills}>
      {unsorted && <Empty icon={Tags}>{words.noSkills}</Empty>}
      {!unsorted && shown.length === 0 && <NothingMissed report={report} />}
      {shown.length > 0 && (
        <ul class="missed-list">
          {shown.map((skill, place) => (
            <li key={place}>
              <MissedRow title={naming.skill(skill)} count={skill.first_tries}>
                {skill.skill && <span class="aside">{naming.term(skill.category)}</span>}
              </MissedRow>
            </li>
          ))}
        </ul>
      )}
      {more}
      {slips.length > 0 && (
        <>
          <h3>{words.slips}</h3>
          <Slips tallies={slips.slice(0, pageSize)} term={naming.term} />
        </>
      )}
    </Card>
  );
}

/** Only a game's own tasks can be drawn, so most rooms need no summary. */
async function loadResults(id: string) {
  const report = await reportsApi.report({ scope: "room", id });
  const hasTasks = report.questions.some(({ kind }) => kind === "task");
  return { report, graphs: hasTasks ? (await api.summary(id)).graphs : [] };
}

export function LiveResults({ room, onChanged }: Live) {
  const keys = [room.id, room.state, room.voided.join()];
  const results = useLoaded(() => loadResults(room.id), keys, pollEveryMs);
  const naming = useNaming(results.value?.report.terms ?? {});
  if (!results.value) {
    return <Pending problem={results.problem} />;
  }
  const { report, graphs } = results.value;
  return (
    <>
      {graphs.length > 0 && <ClassGraphs graphs={graphs} term={naming.term} />}
      <div class="columns">
        <MissedQuestions report={report} naming={naming} voiding={{ roomId: room.id, onChanged }} />
        <MissedSkills report={report} naming={naming} />
      </div>
    </>
  );
}
