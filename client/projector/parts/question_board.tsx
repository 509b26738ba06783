import { Check, Keyboard, ListChecks, X } from "lucide-preact";

import { QuestionPicture } from "../../console/widgets/question_picture";
import { shareOf } from "../layout";
import type { Bar, Question } from "../view";
import { inNotation, useWords } from "../words/language";
import { Owl } from "./figures";
import { Fitted } from "./fitted";
import { Slips } from "./slips";

/** In characters. Longer answers go one under another. */
const longestSideBySide = 16;

function hasGraph({ picture }: Question): boolean {
  return picture.startsWith("graph:");
}

export function Verdict({ correct }: { correct?: boolean }) {
  const words = useWords().question;
  if (correct === undefined) {
    return null;
  }
  const Mark = correct ? Check : X;
  return (
    <span class={correct ? "verdict right" : "verdict wrong"}>
      <Mark role="img" aria-label={correct ? words.right : words.wrong} />
    </span>
  );
}

function Answer({ bar, answered }: { bar: Bar; answered: number }) {
  const verdict = bar.correct === undefined ? "" : bar.correct ? "right" : "wrong";
  return (
    <li class={verdict} style={{ "--share": shareOf(bar.count ?? 0, answered) }}>
      <span class="answer">
        <Verdict correct={bar.correct} />
        {bar.picture && <QuestionPicture picture={bar.picture} />}
        {bar.text && <bdi>{bar.text}</bdi>}
      </span>
      {bar.count !== undefined && (
        <span class="tally">
          <span class="bar" />
          <strong>{bar.count}</strong>
        </span>
      )}
    </li>
  );
}

function Answers({ question }: { question: Question }) {
  const words = useWords().question;
  const { options, spread, kind } = question;
  const worded = (bar: Bar) =>
    kind === "true_false" ? { ...bar, text: bar.text === "true" ? words.true : words.false } : bar;
  const bars = [...options.map(worded), ...(spread?.typed ?? [])];
  if (spread && spread.other > 0) {
    bars.push({ text: words.other, count: spread.other });
  }
  const pictured = bars.some(({ picture, text }) => picture && !text);
  const long =
    hasGraph(question) ||
    options.length === 0 ||
    bars.some(({ text }) => text.length > longestSideBySide);
  const fours = Math.ceil(bars.length / 4);
  const across = long ? fours : Math.ceil(bars.length / fours);
  const look = long ? "long" : pictured ? "pictured" : "";
  return bars.length === 0 ? null : (
    <ul class={`answers ${look}`} style={{ "--across": across }}>
      {bars.map((bar, at) => (
        <Answer key={at} bar={bar} answered={spread?.answered ?? 0} />
      ))}
    </ul>
  );
}

function Explanation({ question }: { question: Question }) {
  const words = useWords().question;
  const { reveal, options, kind, language } = question;
  if (!reveal) {
    return null;
  }
  const [first = ""] = reveal.expected.split(" | ");
  return (
    <div class="explanation">
      <Owl />
      <div class="bubble">
        {options.length === 0 && (
          <p class="expected">
            {words.answer}: <bdi>{kind === "number" ? inNotation(first, language) : first}</bdi>
          </p>
        )}
        {reveal.explanation && <p lang={language || undefined}>{reveal.explanation}</p>}
        <ul class="slips">
          {reveal.answered > 0 && (
            <li class="right">{words.gotItRight(reveal.right, reveal.answered)}</li>
          )}
          <Slips slips={reveal.slips.slice(0, 3)} />
        </ul>
      </div>
    </div>
  );
}

function Instruction({ question: { kind, options, spread, reveal } }: { question: Question }) {
  const words = useWords().question;
  const typed = options.length === 0 && !spread && !reveal;
  return !typed && kind !== "multiple" ? null : (
    <p class="instruction">
      {typed ? <Keyboard aria-hidden /> : <ListChecks aria-hidden />}
      {typed ? words.type : words.pickMany}
    </p>
  );
}

/** It draws all that it is given: the server holds back what the class may not see yet. */
export function QuestionBoard({ question }: { question: Question }) {
  const words = useWords();
  const { text, picture, language, is_example } = question;
  const layout = hasGraph(question) ? "question beside" : "question";
  return (
    <Fitted class={layout} most={2.5} content={JSON.stringify([question, words.language])}>
      <div class="chalkboard">
        <div>
          {is_example && <p class="instruction">{words.question.example}</p>}
          <h2 lang={language || undefined}>{text}</h2>
          <Instruction question={question} />
        </div>
        {picture && layout === "question" && <QuestionPicture picture={picture} />}
      </div>
      {layout !== "question" && <QuestionPicture picture={picture} />}
      <Answers question={question} />
      <Explanation question={question} />
    </Fitted>
  );
}
