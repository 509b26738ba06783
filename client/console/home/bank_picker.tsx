import { Eye, Pencil, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";

import type { Bank } from "../api/bank_types";
import { PackDialog, RemoveDialog } from "../banks/bank_dialogs";
import { Upload } from "../banks/upload";
import { bankAddress } from "../route";
import { Button } from "../widgets/button";
import { bankTitle, formatTime } from "../words/format";
import { useWords } from "../words/language";

interface BankRowProps {
  bank: Bank;
  chosen: boolean;
  onChoose: () => void;
  onRemoved: () => void;
}

function BankRow({ bank, chosen, onChoose, onRemoved }: BankRowProps) {
  const words = useWords();
  const [dialog, setDialog] = useState<"view" | "remove">();
  const close = () => setDialog(undefined);
  const title = bankTitle(bank.id, bank.title, words);
  const origin = bank.created_at ? formatTime(bank.created_at, words) : words.banks.builtIn;
  const { edit } = words.editor;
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
      {bank.built_in ? (
        <Button look="quiet" icon={Eye} {...opener("view")}>
          {words.banks.view}
        </Button>
      ) : (
        <>
          <Button look="quiet" icon={Trash2} {...opener("remove")} />
          <a class="button quiet" href={bankAddress(bank.id)} aria-label={`${edit}: ${title}`}>
            <Pencil aria-hidden />
            {edit}
          </a>
        </>
      )}
      {dialog === "view" && <PackDialog id={bank.id} title={title} onClose={close} />}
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
  const ownFirst = [...banks].sort((a, b) => Number(a.built_in) - Number(b.built_in));
  const takeSaved = (id: string) => {
    onChoose(id);
    onChanged();
  };

  return (
    <>
      <Upload onSaved={takeSaved} />
      <fieldset class="banks" aria-label={words.questions}>
        {ownFirst.map((bank) => (
          <BankRow
            key={bank.id}
            bank={bank}
            chosen={bank.id === chosenId}
            onChoose={() => onChoose(bank.id)}
            onRemoved={onChanged}
          />
        ))}
      </fieldset>
    </>
  );
}
