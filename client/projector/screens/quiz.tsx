import { Ban, TabletSmartphone } from "lucide-preact";

import { shareOf } from "../layout";
import { Leaders } from "../parts/leaders";
import { Message } from "../parts/message";
import { QuestionBoard } from "../parts/question_board";
import type { QuizScreen } from "../view";
import { useWords } from "../words/language";
import { Ending } from "./ending";

const hurryBelowSeconds = 6;

function Timer({ quiz: { seconds, seconds_left: left } }: { quiz: QuizScreen }) {
  const words = useWords().quiz;
  if (left === 0) {
    return <strong class="time-up">{words.timeUp}</strong>;
  }
  return (
    <span class={left < hurryBelowSeconds ? "timer hurry" : "timer"}>
      <svg viewBox="-24 -24 48 48" aria-hidden>
        <circle r={20} />
        <circle r={20} pathLength={1} style={{ strokeDashoffset: 1 - shareOf(left, seconds) }} />
      </svg>
      <strong role="timer" aria-label={`${words.secondsLeft}: ${left}`}>
        {left}
      </strong>
    </span>
  );
}

function Asked({ quiz }: { quiz: QuizScreen }) {
  const words = useWords().quiz;
  if (quiz.question) {
    return <QuestionBoard question={quiz.question} />;
  }
  return quiz.voided ? (
    <Message title={words.voided}>
      <Ban aria-hidden />
    </Message>
  ) : (
    <Message title={words.ownScreen} advice={words.ownScreenAdvice}>
      <TabletSmartphone aria-hidden />
    </Message>
  );
}

export function Quiz({ quiz }: { quiz: QuizScreen }) {
  const { quiz: words, ended } = useWords();
  if (quiz.phase === "waiting") {
    return <Message title={words.ready} advice={words.questions(quiz.questions)} />;
  }
  if (quiz.phase === "finished") {
    return <Ending title={ended} advice={words.finished} leaderboard={quiz.leaderboard} />;
  }
  const asking = quiz.phase === "asking";
  return (
    <>
      <div class="strip">
        <strong>{words.number(quiz.number, quiz.questions)}</strong>
        {asking && (
          <span class="answered" style={{ "--share": shareOf(quiz.answered, quiz.pupils) }}>
            <span class="bar" />
            {words.answered(quiz.answered, quiz.pupils)}
          </span>
        )}
        {asking && quiz.seconds > 0 && <Timer quiz={quiz} />}
      </div>
      <div class="beside-leaders" key={quiz.number}>
        <Asked quiz={quiz} />
        <Leaders board={quiz.leaderboard} />
      </div>
    </>
  );
}
