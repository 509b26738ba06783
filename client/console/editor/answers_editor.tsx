import { MessageSquarePlus, Plus, Trash2 } from "lucide-preact";
import { useId } from "preact/hooks";

import type { Answer, QuestionSource } from "../api/bank_types";
import { isTyped } from "../banks/question_preview";
import { Button } from "../widgets/button";
import { lookUp } from "../words/format";
import { useWords } from "../words/language";
import { mostAnswers } from "./draft";
import { PictureButton, PictureList, usePictureUpload } from "./picture_field";

interface AnswerRowProps {
  draft: QuestionSource;
  answer: Answer;
  number: number;
  /** Set where only one answer is right, so that marking one clears the rest. */
  radioGroup?: string;
  onChange: (change: Partial<Answer>) => void;
  onRemove: () => void;
}

function AnswerRow({ draft, answer, number, radioGroup, onChange, onRemove }: AnswerRowProps) {
  const { editor: words, banks } = useWords();
  const upload = usePictureUpload((picture) => onChange({ picture }));
  const fixed = draft.kind === "true_false";
  const name = fixed ? (lookUp(banks.truth, answer.text) ?? "") : words.answer(number);
  const input = (field: "text" | "tolerance" | "feedback", label: string, placeholder: string) => (
    <input
      class={field}
      aria-label={label}
      placeholder={placeholder}
      dir="auto"
      value={answer[field] ?? ""}
      onInput={(event) => onChange({ [field]: event.currentTarget.value })}
    />
  );
  const action = (label: string) => `${label}: ${name}`;
  return (
    <li class={answer.correct ? "answer-row right" : "answer-row"}>
      <div class="field">
        <label class="mark" title={banks.correct}>
          <input
            type={radioGroup ? "radio" : "checkbox"}
            name={radioGroup}
            aria-label={action(banks.correct)}
            checked={answer.correct}
            onChange={(event) => onChange({ correct: event.currentTarget.checked })}
          />
          {fixed && name}
        </label>
        {!fixed && input("text", name, name)}
        {draft.kind === "number" && input("tolerance", action(words.tolerance), "± 0")}
        {!fixed && !isTyped(draft) && (
          <PictureButton upload={upload} label={action(words.addPicture)} />
        )}
        {answer.feedback === undefined && (
          <Button
            look="quiet"
            icon={MessageSquarePlus}
            label={action(words.addFeedback)}
            onClick={() => onChange({ feedback: "" })}
          />
        )}
        {!fixed && (
          <Button look="quiet" icon={Trash2} label={action(banks.remove)} onClick={onRemove} />
        )}
      </div>
      {!isTyped(draft) && (
        <PictureList
          notation={answer.picture}
          problem={upload.problem}
          onChange={(picture) => onChange({ picture })}
        />
      )}
      {answer.feedback !== undefined && (
        <div class="field feedback-row">
          {input("feedback", action(words.feedback), words.feedback)}
        </div>
      )}
    </li>
  );
}

interface AnswersEditorProps {
  draft: QuestionSource;
  onChange: (answers: Answer[]) => void;
}

export function AnswersEditor({ draft, onChange }: AnswersEditorProps) {
  const words = useWords().editor;
  const group = useId();
  const { kind, answers } = draft;
  // An imported question can accept any one of several options, which radio buttons can't show.
  const oneRight = answers.filter(({ correct }) => correct).length <= 1;
  const radios = kind === "true_false" || (kind === "single" && oneRight);
  const change = (at: number, fields: Partial<Answer>) => {
    const others = radios && fields.correct ? { correct: false } : {};
    onChange(answers.map((old, place) => ({ ...old, ...(place === at ? fields : others) })));
  };
  const add = () => onChange([...answers, { text: "", correct: isTyped(draft) }]);
  return (
    <fieldset class="field">
      <legend>{words.answers}</legend>
      <p class="aside">{words.kindAdvice[kind]}</p>
      <ul class="answer-rows">
        {answers.map((answer, at) => (
          <AnswerRow
            key={at}
            draft={draft}
            answer={answer}
            number={at + 1}
            radioGroup={radios ? group : undefined}
            onChange={(fields) => change(at, fields)}
            onRemove={() => onChange(answers.filter((_, place) => place !== at))}
          />
        ))}
      </ul>
      {kind !== "true_false" && answers.length < mostAnswers && (
        <Button look="quiet" icon={Plus} onClick={add}>
          {words.addAnswer}
        </Button>
      )}
    </fieldset>
  );
}
