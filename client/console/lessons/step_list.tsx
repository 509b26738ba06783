import { ArrowDown, ArrowUp, ListOrdered, Pencil, Plus, Trash2 } from "lucide-preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

import type { Step } from "../api/types";
import { Cover } from "../steps/cover";
import { stepDetails, stepTitle } from "../steps/describe";
import { type Catalogue, draftOf, paceOf, retryStep, usualBank } from "../steps/draft";
import { bankChoices, StepDialog } from "../steps/step_dialog";
import { Button } from "../widgets/button";
import { DropDown } from "../widgets/choices";
import { Card } from "../widgets/layout";
import { Empty } from "../widgets/notice";
import { useWords } from "../words/language";
import { mostSteps, moved, presets, questionsFor } from "./steps";

interface StepsProps {
  steps: Step[];
  catalogue: Catalogue;
  onChange: (steps: Step[]) => void;
}

export function StepList({ steps, catalogue, onChange }: StepsProps) {
  const words = useWords();
  const [editing, setEditing] = useState<number>();
  const list = useRef<HTMLOListElement>(null);
  const nameOf = (deed: "up" | "down" | "edit" | "removeStep", at: number) =>
    `${words.lessons[deed]}: ${words.lessons.step(at + 1)}`;
  // The keyboard follows a step that it moves, so that one key can move it again.
  const [follow, setFollow] = useState<string>();
  useLayoutEffect(() => {
    list.current?.querySelector<HTMLElement>(`[aria-label="${follow ?? ""}"]`)?.focus();
    setFollow(undefined);
  }, [follow]);
  const mover = (deed: "up" | "down", at: number, to: number) => ({
    label: nameOf(deed, at),
    onClick: () => {
      onChange(moved(steps, at, to));
      setFollow(nameOf(deed, to));
    },
  });
  const edited = editing === undefined ? undefined : steps[editing];
  const replace = (step: Step) => {
    onChange(steps.map((old, at) => (at === editing ? step : old)));
    setEditing(undefined);
  };

  return (
    <Card title={words.lessons.steps}>
      {steps.length === 0 && <Empty icon={ListOrdered}>{words.lessons.noSteps}</Empty>}
      <ol ref={list} class="step-rows">
        {steps.map((step, at) => (
          <li key={at}>
            <span class="step">{at + 1}</span>
            <Cover step={step} />
            <div class="step-words">
              <strong>{stepTitle(step, catalogue.games, words)}</strong>
              <p class="aside">{stepDetails(step, catalogue, words)}</p>
            </div>
            <div class="step-buttons">
              {paceOf(step) !== "retry" && (
                <Button
                  look="quiet"
                  icon={Pencil}
                  label={nameOf("edit", at)}
                  onClick={() => setEditing(at)}
                />
              )}
              <Button look="quiet" icon={ArrowUp} {...mover("up", at, at - 1)} />
              <Button look="quiet" icon={ArrowDown} {...mover("down", at, at + 1)} />
              <Button
                look="quiet"
                icon={Trash2}
                label={nameOf("removeStep", at)}
                onClick={() => onChange(steps.filter((_, other) => other !== at))}
              />
            </div>
          </li>
        ))}
      </ol>
      {edited && (
        <StepDialog
          title={words.lessons.editStep}
          confirmLabel={words.lessons.keepStep}
          catalogue={catalogue}
          first={draftOf(edited)}
          onConfirm={replace}
          onClose={() => setEditing(undefined)}
        />
      )}
    </Card>
  );
}

export function AddStep({ steps, catalogue, onChange }: StepsProps) {
  const words = useWords();
  const { games, banks } = catalogue;
  const [chosen, setChosen] = useState<string>();
  const [choosing, setChoosing] = useState(false);
  const latest = steps.filter((step) => banks.some(({ id }) => id === step.bank)).at(-1);
  const bank = chosen ?? latest?.bank ?? usualBank(banks, words.language)?.id ?? "";
  const questions = questionsFor(bank, steps);
  const add = (step: Step) => {
    onChange([...steps, step]);
    setChoosing(false);
  };
  if (steps.length >= mostSteps) {
    return <p class="aside">{words.lessons.full(mostSteps)}</p>;
  }

  return (
    <Card title={words.lessons.addStep}>
      <DropDown
        label={words.lessons.questions}
        choices={bankChoices(banks, words)}
        value={bank}
        onChoose={setChosen}
      />
      <div class="presets">
        <Button icon={Plus} onClick={() => setChoosing(true)}>
          {words.lessons.addGame}
        </Button>
        {(["check", "exit"] as const).map((name) => (
          <Button key={name} icon={Plus} onClick={() => add({ ...presets[name], ...questions })}>
            {words.lessons.presets[name]}
          </Button>
        ))}
        <Button icon={Plus} onClick={() => add(retryStep)}>
          {words.lessons.presets.retry}
        </Button>
      </div>
      {choosing && (
        <StepDialog
          title={words.lessons.addStep}
          confirmLabel={words.lessons.addIt}
          catalogue={catalogue}
          first={draftOf({ game: games[0]?.id ?? "", ...questions })}
          onConfirm={add}
          onClose={() => setChoosing(false)}
        />
      )}
    </Card>
  );
}
