import { Ban, History, Hourglass, Repeat } from "lucide-preact";
import { useState } from "preact/hooks";

import { type Answer, type Report, reportsApi, type View } from "../api/reports";
import { useLoaded } from "../api/use_loaded";
import { Badge } from "../widgets/badge";
import { Checkbox } from "../widgets/choices";
import { usePaged } from "../widgets/layout";
import { Empty, Pending } from "../widgets/notice";
import { formatTime, lookUp } from "../words/format";
import { useWords } from "../words/language";
import { type Naming, useReportWords } from "./naming";
import { Verdict } from "./spread";

/** One question as it was put, with every try at it. */
interface Asking {
  first: Answer;
  tries: Answer[];
}

function askingsOf(answers: Answer[]): Asking[] {
  const askings: Asking[] = [];
  const open = new Map<string, Asking>();
  for (const answer of answers) {
    const key = `${answer.room} ${answer.question_id}`;
    const earlier = answer.try > 1 ? open.get(key) : undefined;
    const asking = earlier ?? { first: answer, tries: [] };
    asking.tries.push(answer);
    if (!earlier) {
      open.set(key, asking);
      askings.push(asking);
    }
  }
  return askings;
}

function Standing({ answer }: { answer: Answer }) {
  const words = useReportWords();
  if (answer.counted) {
    return null;
  }
  const [icon, reason] = answer.voided
    ? [Ban, words.questions.isVoid]
    : answer.retry
      ? [Repeat, words.retryStep]
      : [History, words.detail.seenBefore];
  return (
    <Badge tone="neutral" icon={icon}>
      {reason}
    </Badge>
  );
}

function AskingRow({ asking: { first, tries }, naming }: { asking: Asking; naming: Naming }) {
  const { missed } = useWords();
  const { detail: words, questions } = useReportWords();
  const isTruth = lookUp(questions.truth, first.expected) !== undefined;
  const shown = (text: string) => (isTruth ? (lookUp(questions.truth, text) ?? text) : text);
  const slips = first.counted ? first.misconceptions.map(naming.term).join(" + ") : "";
  return (
    <div class="asking">
      <div>
        <p dir="auto">{first.question}</p>
        <span class="aside">
          {!tries.some(({ correct }) => correct) && `${missed.answer} ${shown(first.expected)} `}
          {slips && <em>{slips}</em>}
        </span>
        <Standing answer={first} />
      </div>
      <p class="tries">
        {tries.map(({ answer, correct }, place) => (
          <span key={place}>
            {place > 0 && <span class="aside">{words.then}</span>}
            <Verdict correct={correct} />
            <bdi>{shown(answer)}</bdi>
          </span>
        ))}
      </p>
    </div>
  );
}

interface PupilAnswersProps {
  view: View;
  report: Report;
  pupilId: string;
  naming: Naming;
}

export function PupilAnswers({ view, report, pupilId, naming }: PupilAnswersProps) {
  const common = useWords();
  const words = useReportWords().detail;
  const [onlyWrong, setOnlyWrong] = useState(false);
  const loaded = useLoaded(() => reportsApi.answers(view, pupilId), [pupilId]);
  const all = askingsOf(loaded.value?.answers ?? []);
  const askings = all.filter(({ first }) => !onlyWrong || !first.correct);
  const { shown, more } = usePaged(askings, 25);
  if (!loaded.value) {
    return <Pending problem={loaded.problem} />;
  }
  if (all.length === 0) {
    return <Empty icon={Hourglass}>{words.none}</Empty>;
  }
  const partOf = (answer?: Answer) =>
    report.parts.find(
      ({ room, step }) => room === answer?.room && (step === null || step === answer.step),
    );
  return (
    <>
      <Checkbox label={words.onlyWrong} checked={onlyWrong} onChange={setOnlyWrong} />
      <ol class="askings">
        {shown.map((asking, place) => {
          const part = partOf(asking.first);
          const opensPart = report.parts.length > 1 && part !== partOf(shown[place - 1]?.first);
          return (
            <li key={place}>
              {part && opensPart && (
                <h4>
                  {naming.part(part)} <span class="aside">{formatTime(part.at, common)}</span>
                </h4>
              )}
              <AskingRow asking={asking} naming={naming} />
            </li>
          );
        })}
      </ol>
      {more}
      {!loaded.value.complete && !more && <p class="aside">{words.older}</p>}
    </>
  );
}
