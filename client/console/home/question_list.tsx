import { Check, Dices, SearchX } from "lucide-preact";
import { useMemo, useState } from "preact/hooks";

import type { Question } from "../api/types";
import { Field } from "../widgets/field";
import { usePaged } from "../widgets/layout";
import { Empty } from "../widgets/notice";
import { useWords } from "../words/language";
import { mentions, previewOf, type QuestionPreview } from "./question_preview";

const pageSize = 50;

type QuestionItemProps = QuestionPreview & { number: number };

function QuestionItem({ number, text, tags, answers, generated }: QuestionItemProps) {
  const words = useWords().banks;
  return (
    <li value={number}>
      <p dir="auto">{text}</p>
      <span class="aside">{tags.join(" · ")}</span>
      <ul class="answers">
        {answers.map((answer, index) => (
          <li key={index} class={answer.right ? "right" : ""}>
            {answer.right && <Check role="img" aria-label={words.correct} />}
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
    </li>
  );
}

export function QuestionList({ questions }: { questions: Question[] }) {
  const words = useWords();
  const [search, setSearch] = useState("");
  const previews = useMemo(
    () => questions.map((question, at) => ({ ...previewOf(question, words), number: at + 1 })),
    [questions, words],
  );
  const matches = previews.filter((preview) => mentions(preview, search));
  const { shown, more } = usePaged(matches, pageSize);

  return (
    <>
      <Field type="search" label={words.banks.search} value={search} onInput={setSearch} />
      {matches.length === 0 && <Empty icon={SearchX}>{words.banks.noMatch}</Empty>}
      <ol class="questions">
        {shown.map((preview) => (
          <QuestionItem key={preview.number} {...preview} />
        ))}
      </ol>
      {more}
    </>
  );
}
