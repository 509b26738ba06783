import { Ban, Check, Undo2, X } from "lucide-preact";
import { useState } from "preact/hooks";

import { type AnswerShare, type QuestionSpread, reportsApi } from "../api/reports";
import type { Room } from "../api/types";
import { useAction } from "../api/use_action";
import { Button } from "../widgets/button";
import { Meter } from "../widgets/meter";
import { ProblemNotice } from "../widgets/notice";
import { QuestionPicture } from "../widgets/question_picture";
import { lookUp } from "../words/format";
import { useWords } from "../words/language";
import { type Naming, useReportWords } from "./naming";

/** Typed answers can all differ. The rarer ones wait behind a button. */
const mostTypedAnswers = 6;

export function Verdict({ correct }: { correct: boolean }) {
  const words = useWords().graphs;
  return correct ? (
    <Check class="verdict-right" role="img" aria-label={words.right} />
  ) : (
    <X class="verdict-wrong" role="img" aria-label={words.wrong} />
  );
}

interface SpreadProps {
  question: QuestionSpread;
  naming: Naming;
}

function Share({ question, naming, share }: SpreadProps & { share: AnswerShare }) {
  const words = useReportWords().questions;
  const slips = share.misconceptions.map(naming.term).join(" + ");
  const kind = share.correct ? words.rightAnswer : slips || words.otherWrong;
  const truth = question.kind === "true_false" ? lookUp(words.truth, share.answer) : undefined;
  // The server names a board that is only a picture in square brackets.
  const onlyPicture = share.picture !== "" && share.answer.startsWith("[");
  return (
    <li>
      <Verdict correct={share.correct} />
      <div>
        <QuestionPicture picture={share.picture} />
        <bdi>{question.generated ? kind : !onlyPicture && (truth ?? share.answer)}</bdi>
        {!question.generated && slips && <span class="aside">{slips}</span>}
      </div>
      <Meter
        tone={share.correct ? "good" : "warning"}
        part={share.count}
        whole={question.first_tries.asked}
      >
        {String(share.count)}
      </Meter>
    </li>
  );
}

/** Who chose what, with no names. */
export function Spread({ question, naming }: SpreadProps) {
  const { missed } = useWords();
  const words = useReportWords().questions;
  const [whole, setWhole] = useState(false);
  const { answers, generated } = question;
  const shown = whole || question.kind === "single" ? answers : answers.slice(0, mostTypedAnswers);
  const tellsAnswer = !generated && answers.some(({ correct }) => correct);
  return (
    <>
      <QuestionPicture picture={question.picture} />
      <ul class="spread">
        {shown.map((share, place) => (
          <Share key={place} question={question} naming={naming} share={share} />
        ))}
      </ul>
      {shown.length < answers.length && (
        <Button look="quiet" onClick={() => setWhole(true)}>
          {words.otherAnswers(answers.length - shown.length)}
        </Button>
      )}
      <div class="aside">
        {!tellsAnswer && (
          <strong>
            {generated ? words.example : missed.answer} <bdi>{question.expected}</bdi>
          </strong>
        )}
        <p dir="auto">{question.explanation}</p>
      </div>
    </>
  );
}

export interface Voiding {
  roomId: string;
  onChanged: (room: Room) => void;
}

export function VoidButton({ question, ...voiding }: Voiding & { question: QuestionSpread }) {
  const words = useReportWords().questions;
  const { id, text, voided } = question;
  const toggle = useAction(() =>
    reportsApi.setVoid(voiding.roomId, id, !voided).then(voiding.onChanged),
  );
  return (
    <div class="void-button unprinted">
      <Button
        look="quiet"
        icon={voided ? Undo2 : Ban}
        label={voided ? words.restoreOne(text) : words.voidOne(text)}
        busy={toggle.busy}
        onClick={toggle.run}
      >
        {voided ? words.restore : words.void}
      </Button>
      <ProblemNotice problem={toggle.problem} />
    </div>
  );
}
