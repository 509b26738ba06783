import type { ClassGraph, Figure } from "../../console/api/types";
import { Graph } from "../../console/room/graph";
import { Fitted } from "../parts/fitted";
import { Message } from "../parts/message";
import { QuestionBoard, Verdict } from "../parts/question_board";
import { Slips } from "../parts/slips";
import type { Lines, ScreenOf } from "../view";
import { inNotation, useWords } from "../words/language";

const mostAnswersListed = 5;
const mostSlips = 4;

function Strip({ title, place, places }: { title: string; place: number; places: number }) {
  const { outOf } = useWords();
  return (
    <div class="strip">
      <strong>{title}</strong>
      {place > 0 && places > 1 && <span>{outOf(place, places)}</span>}
    </div>
  );
}

export function Missed({ screen }: { screen: ScreenOf<"missed"> }) {
  const words = useWords().missed;
  if (!screen.question) {
    return <Message title={words.none} advice={words.noneAdvice} />;
  }
  return (
    <>
      <Strip title={words.title} place={screen.place} places={screen.places} />
      <QuestionBoard question={screen.question} />
    </>
  );
}

/** The two points of the task, which are hard to read off the grid from the back row. */
function Through({ given }: { given: Figure[] }) {
  const { lines: words, language } = useWords();
  const points = given.flatMap((figure) =>
    "x" in figure ? [`(${figure.x}, ${figure.y})`.replaceAll("-", "−")] : [],
  );
  const [first, second] = points.map((point) => inNotation(point, language).replace(" ", "\u00a0"));
  // With a line among them, the points are the ends of a road.
  const isWholeTask = points.length === given.length;
  return first && second && isWholeTask ? <p>{words.through(first, second)}</p> : null;
}

function Legend({ lines }: { lines: Lines }) {
  const words = useWords();
  const { reveal, answers } = lines;
  const unlisted = answers.slice(mostAnswersListed).reduce((sum, { pupils }) => sum + pupils, 0);
  return (
    <Fitted class="key" most={1.7} content={JSON.stringify([lines, words.language])}>
      <Through given={lines.given} />
      <h2>{words.lines.firstTries(lines.pupils)}</h2>
      <ul class="given-answers">
        {answers.slice(0, mostAnswersListed).map(({ answer, pupils, correct }) => (
          <li key={answer} class="listed">
            <strong>{pupils}</strong>
            <span>{inNotation(answer, words.language)}</span>
            <Verdict correct={correct} />
          </li>
        ))}
        {unlisted > 0 && (
          <li>
            <strong>{unlisted}</strong>
            <span>{words.question.other}</span>
          </li>
        )}
      </ul>
      {reveal && (
        <div class="bubble">
          <p class="expected">{inNotation(reveal.expected, words.language)}</p>
          <ul class="slips">
            <Slips slips={reveal.slips.slice(0, mostSlips)} />
          </ul>
        </div>
      )}
    </Fitted>
  );
}

/** Until the reveal there is no solution and no verdict, and `Graph` draws neither. */
function drawable({ reveal, answers, ...lines }: Lines, question: string): ClassGraph {
  return {
    ...lines,
    id: "",
    question,
    expected: reveal?.expected ?? "",
    solution: reveal?.solution ?? { x: 0, y: 0 },
    misconceptions: [],
    answers: answers.map((answer) => ({ correct: false, ...answer })),
  };
}

export function ClassLines({ screen }: { screen: ScreenOf<"lines"> }) {
  const { lines: words, language } = useWords();
  const lines = screen.graph;
  if (!lines) {
    return <Message title={words.none} advice={words.noneAdvice} />;
  }
  const title = lines.skill?.[language] ?? words.title;
  const graph = drawable(lines, title);
  return (
    <>
      <Strip title={title} place={screen.place} places={screen.places} />
      <div class="class-lines">
        <Graph graph={graph} revealed={lines.reveal !== undefined} />
        <Legend lines={lines} />
      </div>
    </>
  );
}
