import { Copy } from "lucide-preact";
import { useState } from "preact/hooks";

import type { Bank } from "../api/bank_types";
import { api } from "../api/routes";
import { useAction } from "../api/use_action";
import { useLoaded } from "../api/use_loaded";
import { bankAddress } from "../route";
import { Button } from "../widgets/button";
import { ConfirmDialog, Dialog } from "../widgets/dialog";
import { Field } from "../widgets/field";
import { Form } from "../widgets/form";
import { Pending, ProblemNotice } from "../widgets/notice";
import { useWords } from "../words/language";
import { ExportButton } from "./export_dialog";
import { QuestionList } from "./question_list";

export function CopyBankButton({ id, title }: { id: string; title: string }) {
  const words = useWords().banks;
  const copy = useAction(async () => {
    location.hash = bankAddress((await api.newBank(words.copyTitle(title), id)).id);
  });
  return (
    <>
      <ProblemNotice problem={copy.problem} />
      <Button icon={Copy} busy={copy.busy} onClick={copy.run}>
        {words.copy}
      </Button>
    </>
  );
}

/** A built-in pack, which can be read, exported or copied. */
export function PackDialog(props: { id: string; title: string; onClose: () => void }) {
  const bank = useLoaded(() => api.bankSource(props.id), [props.id]);
  const buttons = (
    <>
      <ExportButton id={props.id} />
      <CopyBankButton id={props.id} title={props.title} />
    </>
  );
  return (
    <Dialog size="wide" title={props.title} buttons={buttons} onClose={props.onClose}>
      {bank.value ? (
        <QuestionList questions={bank.value.questions} />
      ) : (
        <Pending problem={bank.problem} />
      )}
    </Dialog>
  );
}

export function NewBankDialog({ onClose }: { onClose: () => void }) {
  const words = useWords().banks;
  const [title, setTitle] = useState("");
  const make = useAction(async () => {
    location.hash = bankAddress((await api.newBank(title.trim() || words.untitled)).id);
  });
  return (
    <Dialog title={words.newTitle} onClose={onClose}>
      <Form onSubmit={make.run}>
        <Field label={words.name} value={title} onInput={setTitle} autofocus />
        <ProblemNotice problem={make.problem} />
        <Button look="primary" busy={make.busy}>
          {words.startWriting}
        </Button>
      </Form>
    </Dialog>
  );
}

export function RemoveDialog(props: { bank: Bank; onRemoved: () => void; onClose: () => void }) {
  const words = useWords().banks;
  return (
    <ConfirmDialog
      title={words.removeTitle}
      confirmLabel={words.remove}
      onConfirm={() => api.removeBank(props.bank.id).then(props.onRemoved)}
      onClose={props.onClose}
    >
      <strong>{props.bank.title}</strong>
      <p>{words.removeAdvice}</p>
    </ConfirmDialog>
  );
}
