import { Check, Dices, SearchX } from "lucide-preact";
import { useMemo, useState } from "preact/hooks";

import type { QuestionSource } from "../api/bank_types";
import { Field } from "../widgets/field";
import { usePaged } from "../widgets/layout";
import { Empty } from "../widgets/notice";
import { useWords } from "../words/language";
import { Thumbnails } from "./pictures";
import { mentions, previewOf, type QuestionPreview } from "./question_preview";

const pageSize = 50;

/** A shorter list is read faster than searched, and the box would push it out of sight. */
const fewestToSearch = 10;

export function QuestionSummary({ text, picture, tags, answers, generated }: QuestionPreview) {
  const words = useWords().banks;
  return (
    <div class="question-summary">
      <p dir="auto">{text}</p>
      <span class="aside">{tags.join(" · ")}</span>
      <Thumbnails notation={picture} />
      <ul class="answers">
        {answers.map((answer, index) => (
          <li key={index} class={answer.correct ? "right" : ""}>
            {answer.correct && <Check role="img" aria-label={words.correct} />}
            <Thumbnails notation={answer.picture} />
            <bdi>{answer.text}</bdi>
          </li>
        ))}
        {generated && (
          <li>
            <Dices aria-hidden />
            {words.generated}
          </li>
        )}
      </ul>
    </div>
  );
}

/** A search box, and a page at a time of what it finds, each with its place in `questions`. */
export function useQuestionSearch(questions: QuestionSource[]) {
  const words = useWords();
  const [search, setSearch] = useState("");
  const previews = useMemo(
    () => questions.map((question, at) => ({ ...previewOf(question, words), at })),
    [questions, words],
  );
  const matches = useMemo(
    () => previews.filter((preview) => mentions(preview, search)),
    [previews, search],
  );
  const field = (
    <Field type="search" label={words.banks.search} value={search} onInput={setSearch} />
  );
  const nothing = matches.length === 0 && questions.length > 0 && (
    <Empty icon={SearchX}>{words.banks.noMatch}</Empty>
  );
  return { field, nothing, matches, ...usePaged(matches, pageSize) };
}

export function QuestionList({ questions }: { questions: QuestionSource[] }) {
  const { field, nothing, shown, more } = useQuestionSearch(questions);
  return (
    <>
      {questions.length >= fewestToSearch && field}
      {nothing}
      <ol class="questions">
        {shown.map((preview) => (
          <li key={preview.at} value={preview.at + 1}>
            <QuestionSummary {...preview} />
          </li>
        ))}
      </ol>
      {more}
    </>
  );
}
