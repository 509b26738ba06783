import { ArrowLeft, CircleCheck, NotebookPen, Play, Plus, Settings2, Undo2 } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";

import type { BankSource, QuestionSource } from "../api/bank_types";
import { useAction } from "../api/use_action";
import { CopyBankButton } from "../banks/bank_dialogs";
import { ExportButton } from "../banks/export_dialog";
import { lessonAddress } from "../route";
import { Button } from "../widgets/button";
import { PageTitle } from "../widgets/layout";
import { Empty, Pending, ProblemNotice } from "../widgets/notice";
import { useWords } from "../words/language";
import { BankDialog } from "./bank_dialog";
import { blankAfter } from "./draft";
import { QuestionDialog } from "./question_dialog";
import { QuestionRows } from "./question_rows";
import { SelectionBar } from "./selection_bar";
import { type Change, type Done, replacing, useBank } from "./use_bank";

interface Editing {
  /** Absent for a new question. */
  at?: number;
  original: QuestionSource;
}

/** Where it is now: the bank may have changed elsewhere meanwhile. -1 if it is gone, or new. */
function placeOf({ at, original }: Editing, questions: QuestionSource[]): number {
  const text = JSON.stringify(original);
  const same = (question?: QuestionSource) => JSON.stringify(question) === text;
  return at === undefined ? -1 : same(questions[at]) ? at : questions.findIndex(same);
}

function DoneBar({ done, onUndo }: { done: Done; onUndo: () => Promise<void> }) {
  const words = useWords().editor;
  const undo = useAction(onUndo);
  return (
    <div class="foot-bar">
      <CircleCheck aria-hidden />
      <strong role="status">{done.message}</strong>
      {done.undo && (
        <Button look="on-dark" icon={Undo2} busy={undo.busy} onClick={undo.run}>
          {words.undo}
        </Button>
      )}
      <ProblemNotice problem={undo.problem} />
    </div>
  );
}

function EditorHead({ bank, change }: { bank: BankSource; change: Change }) {
  const words = useWords();
  const [settings, setSettings] = useState(false);
  return (
    <div class="editor-head">
      <div>
        <a class="button quiet" href={lessonAddress(bank.id)}>
          <ArrowLeft aria-hidden />
          {words.editor.home}
        </a>
        <PageTitle>{bank.title}</PageTitle>
        <p class="aside">
          {words.banks.size(bank.questions.length)} · {words.editor.lead}
        </p>
      </div>
      <div class="deeds">
        <Button icon={Settings2} onClick={() => setSettings(true)}>
          {words.editor.settings}
        </Button>
        <CopyBankButton id={bank.id} title={bank.title} />
        {bank.questions.length > 0 && <ExportButton id={bank.id} />}
        {bank.questions.length > 0 && (
          <a class="button plain" href={lessonAddress(bank.id)}>
            <Play aria-hidden />
            {words.editor.play}
          </a>
        )}
      </div>
      {settings && <BankDialog bank={bank} change={change} onClose={() => setSettings(false)} />}
    </div>
  );
}

export function EditorPage({ id }: { id: string }) {
  const words = useWords().editor;
  const { bank, problem, done, setDone, ...saving } = useBank(id);
  const [editing, setEditing] = useState<Editing>();
  const [selected, setSelected] = useState<ReadonlySet<number>>(new Set());
  const selectNone = () => setSelected(new Set());
  useEffect(selectNone, [bank]);
  if (!bank) {
    return (
      <main class="page">
        <Pending problem={problem} />
      </main>
    );
  }

  const { questions } = bank;
  const change: Change = (changes, message) => saving.change(bank, changes, message);
  const save = async (edited: Editing, question: QuestionSource, another: boolean) => {
    const at = placeOf(edited, questions);
    const added = { at: questions.length, remove: 0, insert: [question] };
    const message = at < 0 ? words.added(questions.length + 1) : words.saved;
    await change({ splices: [at < 0 ? added : replacing(at, question)] }, message);
    setEditing(another ? { original: blankAfter(question) } : undefined);
  };
  const undo = () => change(done?.undo ?? {}, "").then(() => setDone({ message: words.undone }));
  const edit = (at: number) => setEditing(questions[at] && { at, original: questions[at] });
  const add = () => setEditing({ original: blankAfter(questions.at(-1)) });

  return (
    <main class="page editor">
      <EditorHead bank={bank} change={change} />
      <section class="card" aria-label={bank.title}>
        <div>
          <Button look="primary" icon={Plus} onClick={add}>
            {words.add}
          </Button>
        </div>
        {questions.length === 0 ? (
          <Empty icon={NotebookPen}>{words.empty}</Empty>
        ) : (
          <QuestionRows {...{ bank, change, selected }} onSelect={setSelected} onEdit={edit} />
        )}
      </section>
      {selected.size > 0 ? (
        <SelectionBar {...{ bank, change }} places={[...selected]} onClear={selectNone} />
      ) : (
        done && <DoneBar key={bank.revision} done={done} onUndo={undo} />
      )}
      {editing && (
        <QuestionDialog
          key={editing}
          title={words.numbered((editing.at ?? questions.length) + 1)}
          bank={bank}
          original={editing.original}
          offersAnother={editing.at === undefined}
          onSave={(question, another) => save(editing, question, another)}
          onClose={() => setEditing(undefined)}
        />
      )}
    </main>
  );
}
