import { ArrowLeft, SkipForward, TriangleAlert } from "lucide-preact";
import { useMemo, useState } from "preact/hooks";

import type { ImportChoices, ImportPreview, ImportReport } from "../api/bank_types";
import { api } from "../api/routes";
import { useAction } from "../api/use_action";
import { Button } from "../widgets/button";
import { Dialog } from "../widgets/dialog";
import { Field } from "../widgets/field";
import { Notice, ProblemNotice, ServerSays } from "../widgets/notice";
import { lookUp } from "../words/format";
import { useWords } from "../words/language";
import { QuestionList } from "./question_list";
import { sourceOf } from "./question_preview";
import { ReadingChoices } from "./reading_choices";
import { Remarks } from "./remarks";

function WhatWasRead({ questions, skipped, warnings }: ImportReport) {
  const words = useWords().importing;
  const sources = useMemo(() => questions.map(sourceOf), [questions]);
  return (
    <>
      <Remarks
        icon={SkipForward}
        title={words.skipped(skipped.length)}
        advice={words.skippedAdvice}
        remarks={skipped}
      />
      <Remarks
        icon={TriangleAlert}
        title={words.warnings(warnings.length)}
        remarks={warnings.map((reason) => ({ reason }))}
      />
      <h3>{words.whatWasRead}</h3>
      <QuestionList questions={sources} />
    </>
  );
}

function Verdict({ file, preview }: { file: File; preview: ImportPreview }) {
  const words = useWords().importing;
  if (!preview.problem) {
    const format = lookUp(words.formatNames, preview.format) ?? preview.format;
    return (
      <Notice tone="good" title={words.read(preview.questions.length)}>
        {file.name} · {format}
      </Notice>
    );
  }
  if (preview.problem.code === "unreadable_file" && preview.layout.columns.length > 0) {
    return (
      <Notice tone="info" title={words.nameColumns}>
        {words.nameColumnsAdvice}
      </Notice>
    );
  }
  return (
    <Notice tone="error" title={words.nothingRead}>
      <ServerSays message={preview.problem.message} />
    </Notice>
  );
}

export interface Candidate {
  file: File;
  preview: ImportPreview;
}

interface ImportDialogProps extends Candidate {
  /** Set for pasted text, which can be gone back to. */
  onBack?: () => void;
  onSaved: (id: string) => void;
  onClose: () => void;
}

/** The latest choices that were asked for win, whichever answer comes last. */
function useReading({ file, preview }: Candidate) {
  const [wanted, setWanted] = useState<ImportChoices>({});
  const [shown, setShown] = useState({ choices: wanted, preview });
  const [latest] = useState({ choices: wanted });
  const read = useAction(async () => {
    for (let asked: ImportChoices | undefined; asked !== latest.choices; ) {
      asked = latest.choices;
      setShown({ choices: asked, preview: await api.previewImport(file, asked) });
    }
  });
  const choose = (choices: ImportChoices) => {
    latest.choices = choices;
    setWanted(choices);
    read.run();
  };
  return { ...shown, wanted, choose, busy: read.busy, problem: read.problem };
}

export function ImportDialog(props: ImportDialogProps) {
  const words = useWords();
  const reading = useReading(props);
  const { preview } = reading;
  const [title, setTitle] = useState<string>();
  const save = useAction(async () => {
    props.onSaved((await api.uploadBank(props.file, reading.choices, title ?? "")).id);
  });
  const guessing = preview.problem && preview.layout.columns.length > 0 && !reading.wanted.columns;
  const { columns, header_row, separator, sheet } = preview.layout;
  const acceptGuess = () =>
    reading.choose({ ...reading.wanted, format: "table", columns, header_row, separator, sheet });

  const buttons = (
    <>
      <ProblemNotice problem={save.problem ?? reading.problem} />
      <Button icon={props.onBack && ArrowLeft} onClick={props.onBack ?? props.onClose}>
        {props.onBack ? words.importing.backToText : words.cancel}
      </Button>
      {guessing && (
        <Button look="primary" busy={reading.busy} onClick={acceptGuess}>
          {words.importing.useColumns}
        </Button>
      )}
      {!preview.problem && (
        <Button look="primary" busy={save.busy || reading.busy} onClick={save.run}>
          {words.importing.save}
        </Button>
      )}
    </>
  );
  return (
    <Dialog size="wide" title={words.importing.title} buttons={buttons} onClose={props.onClose}>
      <Verdict file={props.file} preview={preview} />
      {!preview.problem && (
        <Field label={words.banks.name} value={title ?? preview.title} onInput={setTitle} />
      )}
      <ReadingChoices preview={preview} wanted={reading.wanted} onChoose={reading.choose} />
      {!preview.problem && <WhatWasRead {...preview} />}
    </Dialog>
  );
}
