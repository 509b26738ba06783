import { Ban, Dices } from "lucide-preact";

import type { QuestionSpread } from "../api/reports";
import { Badge } from "../widgets/badge";
import { Card, usePaged } from "../widgets/layout";
import { type Naming, type SectionProps, useReportWords } from "./naming";
import { Spread, VoidButton, type Voiding } from "./spread";
import { useSteadyOrder } from "./steady_order";

interface TileProps {
  question: QuestionSpread;
  naming: Naming;
  voiding?: Voiding;
}

function Tile({ question, naming, voiding }: TileProps) {
  const { questions: words, rightOf } = useReportWords();
  const { first_tries: count, skill, category } = question;
  return (
    <li class={question.voided ? "question-tile voided" : "question-tile"}>
      <h3 dir="auto">{question.text}</h3>
      <p class="aside question-facts">
        <strong>{rightOf(count.right, count.asked)}</strong>
        {(skill || category) && <bdi>{naming.skill(question)}</bdi>}
        {question.generated && (
          <Badge tone="info" icon={Dices}>
            {words.generated}
          </Badge>
        )}
        {question.voided && (
          <Badge tone="neutral" icon={Ban}>
            {words.isVoid}
          </Badge>
        )}
      </p>
      <Spread question={question} naming={naming} />
      {voiding && <VoidButton question={question} {...voiding} />}
    </li>
  );
}

interface VoidListProps {
  questions: QuestionSpread[];
  voiding: Voiding;
}

export function VoidList({ questions, voiding }: VoidListProps) {
  const words = useReportWords().questions;
  if (questions.length === 0) {
    return null;
  }
  return (
    <>
      <h3>{words.voided}</h3>
      <ul class="void-list">
        {questions.map((question) => (
          <li key={question.id}>
            <bdi>{question.text}</bdi>
            <VoidButton question={question} {...voiding} />
          </li>
        ))}
      </ul>
    </>
  );
}

/** Only a room can void a question. */
export function Questions({ report, naming, voiding }: SectionProps & { voiding?: Voiding }) {
  const words = useReportWords().questions;
  const { listed, setAside } = useSteadyOrder(report.questions);
  const { shown, more } = usePaged(listed, 6);
  if (report.questions.length === 0) {
    return null;
  }
  return (
    <Card title={words.title}>
      <p class="aside unprinted">
        {voiding ? words.lead : words.classLead(listed.length, report.question_count)}
      </p>
      <ul class="question-tiles">
        {shown.map((question) => (
          <Tile key={question.id} question={question} naming={naming} voiding={voiding} />
        ))}
      </ul>
      {more}
      {voiding && <VoidList questions={setAside} voiding={voiding} />}
    </Card>
  );
}
