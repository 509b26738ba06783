import { Eye, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";

import { api } from "../api/routes";
import type { Bank } from "../api/types";
import { Button } from "../widgets/button";
import { ConfirmDialog } from "../widgets/dialog";
import { Card } from "../widgets/layout";
import { bankTitle, formatTime } from "../words/format";
import { useWords } from "../words/language";
import { BankDialog, ImportReportDialog } from "./bank_dialogs";
import { type Imported, Upload } from "./upload";

interface BankRowProps {
  bank: Bank;
  chosen: boolean;
  onChoose: () => void;
  onRemoved: () => void;
}

function RemoveDialog(props: { bank: Bank; onRemoved: () => void; onClose: () => void }) {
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

function BankRow({ bank, chosen, onChoose, onRemoved }: BankRowProps) {
  const words = useWords();
  const [dialog, setDialog] = useState<"view" | "remove">();
  const close = () => setDialog(undefined);
  const title = bankTitle(bank.id, bank.title, words);
  const origin = bank.created_at ? formatTime(bank.created_at, words) : words.banks.builtIn;
  const opener = (name: "view" | "remove") => ({
    label: `${words.banks[name]}: ${title}`,
    onClick: () => setDialog(name),
  });

  return (
    <div class={chosen ? "bank choice chosen" : "bank choice"}>
      <label>
        <input type="radio" name="bank" checked={chosen} onChange={onChoose} />
        <span>
          <strong>{title}</strong>
          <span class="aside">
            {words.banks.size(bank.questions)} · {origin}
          </span>
        </span>
      </label>
      {!bank.built_in && <Button look="quiet" icon={Trash2} {...opener("remove")} />}
      <Button look="quiet" icon={Eye} {...opener("view")}>
        {words.banks.view}
      </Button>
      {dialog === "view" && <BankDialog id={bank.id} title={title} onClose={close} />}
      {dialog === "remove" && <RemoveDialog bank={bank} onRemoved={onRemoved} onClose={close} />}
    </div>
  );
}

interface BankPickerProps {
  banks: Bank[];
  chosenId?: string;
  onChoose: (id: string) => void;
  /** A bank was added or removed. */
  onChanged: () => void;
}

export function BankPicker({ banks, chosenId, onChoose, onChanged }: BankPickerProps) {
  const words = useWords().home;
  const [imported, setImported] = useState<Imported>();
  const packsFirst = [...banks].sort((a, b) => Number(b.built_in) - Number(a.built_in));
  const showImported = (latest: Imported) => {
    setImported(latest);
    onChoose(latest.report.id);
    onChanged();
  };

  return (
    <Card step={1} title={words.questions}>
      <fieldset class="banks" aria-label={words.questions}>
        {packsFirst.map((bank) => (
          <BankRow
            key={bank.id}
            bank={bank}
            chosen={bank.id === chosenId}
            onChoose={() => onChoose(bank.id)}
            onRemoved={onChanged}
          />
        ))}
      </fieldset>
      <Upload onImported={showImported} />
      {imported && (
        <ImportReportDialog
          key={imported.report.id}
          {...imported}
          onClose={() => setImported(undefined)}
        />
      )}
    </Card>
  );
}
