import { Dices } from "lucide-preact";
import { useRef } from "preact/hooks";

import type { BankSource, Kind, QuestionSource } from "../api/bank_types";
import { itemsOf } from "../banks/pictures";
import { Checkbox, Choices, choicesOf, DropDown } from "../widgets/choices";
import { Field, TextArea } from "../widgets/field";
import { Notice } from "../widgets/notice";
import { useWords } from "../words/language";
import { AnswersEditor } from "./answers_editor";
import { withKind } from "./draft";
import { PictureButton, PictureList, usePictureUpload } from "./picture_field";

const mostPictures = 3;
const highestGrade = 12;

/** Every value that the bank's questions have for a field, to suggest. */
export function valuesOf(bank: BankSource, field: "skill" | "category"): string[] {
  return [...new Set(bank.questions.flatMap((question) => question[field] ?? []))].sort();
}

interface FieldsProps {
  bank: BankSource;
  draft: QuestionSource;
  onChange: (change: Partial<QuestionSource>) => void;
}

function Extras({ bank, draft, onChange }: FieldsProps) {
  const words = useWords();
  const grades = Array.from({ length: bank.graded ? 3 : highestGrade }, (_, at) => ({
    value: String(at + 1),
    label: words.banks.grade(at + 1),
  }));
  const tag = (field: "skill" | "category") => (
    <Field
      label={words.editor[field]}
      value={draft[field] ?? ""}
      suggestions={valuesOf(bank, field)}
      onInput={(value) => onChange({ [field]: value })}
    />
  );
  const note = (field: "hint" | "explanation") => (
    <TextArea
      label={words.editor[field]}
      value={draft[field] ?? ""}
      rows={2}
      onInput={(value) => onChange({ [field]: value })}
    />
  );
  return (
    <>
      <div class="field-row">
        {note("hint")}
        {note("explanation")}
      </div>
      <div class="field-row">
        {tag("skill")}
        {tag("category")}
        <DropDown
          label={words.editor.grade}
          choices={[{ value: "0", label: "–" }, ...grades]}
          value={String(draft.grade ?? 0)}
          onChoose={(grade) => onChange({ grade: Number(grade) })}
        />
      </div>
      <Checkbox
        label={words.editor.readAloud}
        checked={draft.read_aloud ?? true}
        onChange={(read_aloud) => onChange({ read_aloud })}
      />
    </>
  );
}

export function QuestionFields({ bank, draft, onChange }: FieldsProps) {
  const words = useWords();
  const pictures = itemsOf(draft.picture);
  const upload = usePictureUpload((item) => onChange({ picture: [...pictures, item].join(" ") }));
  // Trying another kind and coming back loses no answer.
  const setAside = useRef(new Map<Kind, QuestionSource["answers"]>());
  const chooseKind = (kind: Kind) => {
    setAside.current.set(draft.kind, draft.answers);
    onChange({ kind, answers: setAside.current.get(kind) ?? withKind(draft, kind).answers });
  };
  const takePasted = (event: ClipboardEvent) => {
    const file = event.clipboardData?.files[0];
    if (file && !event.clipboardData.getData("text/plain") && pictures.length < mostPictures) {
      upload.run(file);
    }
  };
  return (
    <div class="question-fields" onPaste={takePasted}>
      {draft.generator && (
        <Notice tone="info" icon={Dices} title={words.banks.generated}>
          {words.editor.generatedAdvice}
        </Notice>
      )}
      <TextArea
        label={words.editor.question}
        value={draft.text}
        rows={2}
        onInput={(text) => onChange({ text })}
        autofocus
      />
      <PictureList
        notation={draft.picture}
        problem={upload.problem}
        onChange={(picture) => onChange({ picture })}
      />
      <div>{pictures.length < mostPictures && <PictureButton upload={upload} />}</div>
      <Choices
        label={words.editor.kind}
        choices={choicesOf(words.banks.kinds)}
        value={draft.kind}
        onChoose={(kind) => chooseKind(kind as Kind)}
      />
      <AnswersEditor
        draft={draft}
        onChange={(answers) => {
          setAside.current.clear();
          onChange({ answers });
        }}
      />
      <Extras bank={bank} draft={draft} onChange={onChange} />
    </div>
  );
}
