import { ListOrdered, Tag, Trash2, X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";

import type { BankSource, Splice } from "../api/bank_types";
import { Problem } from "../api/problem";
import { useAction } from "../api/use_action";
import { Button } from "../widgets/button";
import { Dialog } from "../widgets/dialog";
import { Field } from "../widgets/field";
import { Form } from "../widgets/form";
import { ProblemNotice } from "../widgets/notice";
import { useWords } from "../words/language";
import { valuesOf } from "./question_fields";
import { type Change, moving, removing, replacing } from "./use_bank";

interface AskProps {
  title: string;
  onSubmit: () => Promise<void>;
  onClose: () => void;
  children: ComponentChildren;
}

function Ask({ title, onSubmit, onClose, children }: AskProps) {
  const words = useWords().editor;
  const submit = useAction(onSubmit);
  return (
    <Dialog title={title} onClose={onClose}>
      <Form onSubmit={submit.run}>
        {children}
        <ProblemNotice problem={submit.problem} />
        <Button look="primary" busy={submit.busy}>
          {words.save}
        </Button>
      </Form>
    </Dialog>
  );
}

interface SelectionBarProps {
  bank: BankSource;
  places: number[];
  change: Change;
  onClear: () => void;
}

/** What can be done to several questions at once. */
export function SelectionBar({ bank, places, change, onClear }: SelectionBarProps) {
  const { editor: words, banks, home } = useWords();
  const [asking, setAsking] = useState<"skill" | "place">();
  const [typed, setTyped] = useState("");
  const ask = (what?: typeof asking) => () => {
    setTyped("");
    setAsking(what);
  };
  const { questions } = bank;
  const apply = (splices: Splice[], message: string) => change({ splices }, message);
  const remove = useAction(() => apply(removing(places), words.removed(places.length)));
  const tag = () => {
    const tagged = places.flatMap((at) =>
      questions[at] ? replacing(at, { ...questions[at], skill: typed }) : [],
    );
    return apply(tagged, words.tagged(places.length));
  };
  const move = async () => {
    const to = Number(typed);
    if (!Number.isInteger(to) || to < 1 || to > questions.length) {
      throw new Problem("slip", home.outOfRange(1, questions.length));
    }
    await apply(moving(questions, places, to - 1), words.moved(places.length));
  };
  const field = { value: typed, onInput: setTyped, autofocus: true };
  return (
    <div class="foot-bar" role="group" aria-label={words.selected(places.length)}>
      <strong>{words.selected(places.length)}</strong>
      <Button look="on-dark" icon={Tag} onClick={ask("skill")}>
        {words.setSkill}
      </Button>
      <Button look="on-dark" icon={ListOrdered} onClick={ask("place")}>
        {words.move}
      </Button>
      <Button look="on-dark" icon={Trash2} busy={remove.busy} onClick={remove.run}>
        {banks.remove}
      </Button>
      <Button look="on-dark" icon={X} label={words.selectNone} onClick={onClear} />
      <ProblemNotice problem={remove.problem} />
      {asking === "skill" && (
        <Ask title={words.setSkill} onSubmit={tag} onClose={ask()}>
          <Field
            label={words.skill}
            hint={words.skillAdvice}
            suggestions={valuesOf(bank, "skill")}
            {...field}
          />
        </Ask>
      )}
      {asking === "place" && (
        <Ask title={words.move} onSubmit={move} onClose={ask()}>
          <Field
            type="number"
            label={words.newPlace}
            hint={home.range(1, questions.length)}
            {...field}
          />
        </Ask>
      )}
    </div>
  );
}
