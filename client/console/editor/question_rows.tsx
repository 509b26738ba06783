import { ArrowDown, ArrowUp, Copy, Eye, Pencil, Trash2 } from "lucide-preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

import type { BankSource, CheckedQuestion } from "../api/bank_types";
import { api } from "../api/routes";
import { useAction } from "../api/use_action";
import { QuestionSummary, useQuestionSearch } from "../banks/question_list";
import { Button } from "../widgets/button";
import { Checkbox } from "../widgets/choices";
import { ProblemNotice } from "../widgets/notice";
import { useWords } from "../words/language";
import { PupilPreview } from "./pupil_preview";
import { type Change, moving, removing } from "./use_bank";

const deeds = [
  ["preview", Eye],
  ["duplicate", Copy],
  ["up", ArrowUp],
  ["down", ArrowDown],
  ["remove", Trash2],
] as const;

type Deed = (typeof deeds)[number][0];

interface QuestionRowsProps {
  bank: BankSource;
  selected: ReadonlySet<number>;
  change: Change;
  onSelect: (places: ReadonlySet<number>) => void;
  onEdit: (at: number) => void;
}

function useDeeds({ bank, change }: QuestionRowsProps) {
  const words = useWords().editor;
  const [checked, setChecked] = useState<CheckedQuestion>();
  const [last, setLast] = useState<{ at: number; deed: Deed }>();
  const act = useAction(async (deed: Deed, at: number) => {
    const question = bank.questions[at];
    const to = deed === "up" ? at - 1 : at + 1;
    setLast({ at, deed });
    if (question && deed === "preview") {
      setChecked(await api.checkQuestion(question, bank.language));
    } else if (question && deed === "duplicate") {
      await change({ splices: [{ at: to, remove: 0, insert: [question] }] }, words.duplicated);
    } else if (deed === "remove") {
      await change({ splices: removing([at]) }, words.removed(1));
    } else if (to >= 0 && to < bank.questions.length) {
      await change({ splices: moving(bank.questions, [at], to) }, words.moved(1));
      setLast({ at: to, deed });
    }
  });
  const preview = checked && (
    <PupilPreview checked={checked} onClose={() => setChecked(undefined)} />
  );
  return { act, last, preview };
}

export function QuestionRows(props: QuestionRowsProps) {
  const words = useWords().editor;
  const { selected, onSelect, onEdit } = props;
  const { field, nothing, matches, shown, more } = useQuestionSearch(props.bank.questions);
  const { act, last, preview } = useDeeds(props);
  const list = useRef<HTMLOListElement>(null);
  // The keyboard follows a question that moves, so that pressing again moves it further.
  useLayoutEffect(() => {
    if (last?.deed === "up" || last?.deed === "down") {
      const path = `[value="${last.at + 1}"] .${last.deed} button`;
      list.current?.querySelector<HTMLElement>(path)?.focus();
    }
  }, [last]);
  const toggle = (at: number, on: boolean) =>
    onSelect(new Set(on ? [...selected, at] : [...selected].filter((other) => other !== at)));

  return (
    <>
      {field}
      {nothing}
      {matches.length > 0 && (
        <Checkbox
          label={words.selectAll(matches.length)}
          checked={matches.every(({ at }) => selected.has(at))}
          onChange={(on) => onSelect(new Set(on ? matches.map(({ at }) => at) : []))}
        />
      )}
      <ol class="question-rows" ref={list}>
        {shown.map(({ at, ...summary }) => (
          <li key={at} value={at + 1} class={selected.has(at) ? "selected" : ""}>
            <label class="mark">
              <input
                type="checkbox"
                aria-label={words.on(words.select, at + 1)}
                checked={selected.has(at)}
                onChange={(event) => toggle(at, event.currentTarget.checked)}
              />
              {at + 1}
            </label>
            <QuestionSummary {...summary} />
            <div class="deeds">
              <Button icon={Pencil} label={words.on(words.edit, at + 1)} onClick={() => onEdit(at)}>
                {words.edit}
              </Button>
              {deeds.map(([deed, icon]) => (
                <span key={deed} class={deed}>
                  <Button
                    look="quiet"
                    icon={icon}
                    label={words.on(words[deed], at + 1)}
                    onClick={() => act.run(deed, at)}
                  />
                </span>
              ))}
            </div>
            {last?.at === at && <ProblemNotice problem={act.problem} />}
          </li>
        ))}
      </ol>
      {more}
      {preview}
    </>
  );
}
