import type { ComponentChildren } from "preact";

import type { Bank } from "../api/bank_types";
import type { Step } from "../api/types";
import { useAction } from "../api/use_action";
import { Button } from "../widgets/button";
import { DropDown } from "../widgets/choices";
import { Dialog } from "../widgets/dialog";
import { ProblemNotice } from "../widgets/notice";
import type { Words } from "../words/en";
import { bankTitle } from "../words/format";
import { useWords } from "../words/language";
import type { Catalogue, StepDraft } from "./draft";
import { GameCards } from "./game_cards";
import { SettingsFold } from "./settings_fold";
import { TopicsFold } from "./topics_fold";
import { useStepForm } from "./use_step_form";

export function bankChoices(banks: Bank[], words: Words) {
  return banks
    .filter(({ questions }) => questions > 0)
    .map(({ id, title }) => ({ value: id, label: bankTitle(id, title, words) }));
}

interface StepDialogProps {
  title: string;
  confirmLabel: string;
  catalogue: Catalogue;
  first: StepDraft;
  /** The bank of the room that will play it, whose questions can then be kept. */
  presentBank?: string;
  atHome?: boolean;
  /** Closing the dialog is up to it. If it fails, the dialog says why. */
  onConfirm: (step: Step) => Promise<void> | void;
  onClose: () => void;
  /** Stands above the games. */
  children?: ComponentChildren;
}

/** The start page's choices, for wherever else a step is chosen. */
export function StepDialog(props: StepDialogProps) {
  const words = useWords();
  const form = useStepForm(props.catalogue, props.first, props.presentBank);
  const confirm = useAction(async () => {
    const step = form.read();
    if (step) {
      await props.onConfirm(step);
    }
  });
  const same = props.presentBank ? [{ value: "", label: words.steps.sameQuestions }] : [];
  const buttons = (
    <>
      <ProblemNotice problem={confirm.problem} />
      <Button onClick={props.onClose}>{words.cancel}</Button>
      <Button look="primary" busy={confirm.busy} onClick={confirm.run}>
        {props.confirmLabel}
      </Button>
    </>
  );
  return (
    <Dialog size="wide" title={props.title} buttons={buttons} onClose={props.onClose}>
      {props.children}
      <GameCards form={form} atHome={props.atHome} />
      <DropDown
        label={words.home.questions}
        choices={[...same, ...bankChoices(props.catalogue.banks, words)]}
        value={form.draft.bank ?? ""}
        onChoose={(id) => form.chooseBank(id || undefined)}
      />
      <TopicsFold form={form} />
      <SettingsFold form={form} />
    </Dialog>
  );
}
