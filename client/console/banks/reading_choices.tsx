import { SlidersHorizontal } from "lucide-preact";
import { useState } from "preact/hooks";

import type { ImportChoices, ImportLayout, ImportPreview } from "../api/bank_types";
import { Checkbox, choicesOf, DropDown } from "../widgets/choices";
import { Field } from "../widgets/field";
import { useWords } from "../words/language";

interface PartProps {
  /** How the file was read, with the choices that are still on their way laid over it. */
  layout: ImportLayout;
  onChange: (change: ImportChoices) => void;
}

interface SeparatorProps {
  label: string;
  value: string;
  usual: string[];
  onChoose: (separator: string) => void;
}

function Separator({ label, value, usual, onChoose }: SeparatorProps) {
  const words = useWords().importing;
  const [typed, setTyped] = useState<string>();
  const other = typed ?? (usual.includes(value) ? undefined : value);
  const choices = usual.map((sign) => ({ value: sign, label: words.separators[sign] ?? sign }));
  const choose = (sign: string, own?: string) => {
    setTyped(own);
    if (sign) {
      onChoose(sign);
    }
  };
  return (
    <>
      <DropDown
        label={label}
        choices={[...choices, { value: "", label: words.otherSeparator }]}
        value={other === undefined ? value : ""}
        onChoose={(sign) => choose(sign, sign ? undefined : "")}
      />
      {other !== undefined && (
        <Field label={words.ownSeparator} value={other} onInput={(sign) => choose(sign, sign)} />
      )}
    </>
  );
}

function Columns({ layout, onChange }: PartProps) {
  const words = useWords().importing;
  const { columns, samples, header_row, separator, sheet } = layout;
  const change = (more: ImportChoices) =>
    onChange({ format: "table", columns, header_row, separator, sheet, ...more });
  const first = samples[0]?.row ?? 1;
  const choose = (at: number, role: string) =>
    change({ columns: columns.map((old, place) => (place === at ? role : old)) });
  return (
    <>
      <Checkbox
        label={words.hasHeader}
        checked={header_row > 0}
        onChange={(named) => change({ header_row: named ? first : 0 })}
      />
      <ul class="column-choices">
        {columns.map((role, at) => (
          <li key={at} class={role === "ignore" ? "ignored" : ""}>
            <DropDown
              label={words.column(at + 1)}
              choices={choicesOf(words.roles)}
              value={role}
              onChoose={(chosen) => choose(at, chosen)}
            />
            {samples.map(({ row, cells }) => (
              <bdi key={row} class={row === header_row ? "name" : ""}>
                {cells[at]}
              </bdi>
            ))}
          </li>
        ))}
      </ul>
    </>
  );
}

function CardChoices({ layout, onChange }: PartProps) {
  const words = useWords().importing;
  return (
    <div class="check-row">
      <Checkbox
        label={words.swapSides}
        checked={layout.swap_sides}
        onChange={(swap_sides) => onChange({ swap_sides })}
      />
      <Checkbox
        label={words.skipFirstCard}
        checked={layout.header_row > 0}
        onChange={(named) => onChange({ header_row: named ? (layout.samples[0]?.row ?? 1) : 0 })}
      />
    </div>
  );
}

function Separators({ layout, onChange }: PartProps) {
  const words = useWords().importing;
  const { format, separator, card_separator } = layout;
  if (format === "table") {
    return (
      <Separator
        label={words.betweenCells}
        value={separator}
        usual={[",", ";", "\t", "|"]}
        onChoose={(sign) => onChange({ format, separator: sign, columns: undefined })}
      />
    );
  }
  return format !== "flashcards" ? null : (
    <>
      <Separator
        label={words.betweenSides}
        value={separator}
        usual={["\t", ",", ";", " - ", "\n"]}
        onChoose={(sign) => onChange({ format, card_separator, separator: sign })}
      />
      <Separator
        label={words.betweenCards}
        value={card_separator}
        usual={["\n", "\n\n", ";"]}
        onChoose={(sign) => onChange({ format, separator, card_separator: sign })}
      />
    </>
  );
}

interface ReadingChoicesProps {
  preview: ImportPreview;
  wanted: ImportChoices;
  onChoose: (choices: ImportChoices) => void;
}

/** Open from the start where the file left something in doubt. */
function inDoubt(preview: ImportPreview): boolean {
  if (preview.problem) {
    return true;
  }
  const remarks = [...preview.warnings, ...preview.skipped.map(({ reason }) => reason)];
  const doubtful = /two ways|was left out, because/;
  return preview.format === "flashcards" || remarks.some((remark) => doubtful.test(remark));
}

export function ReadingChoices({ preview, wanted, onChoose }: ReadingChoicesProps) {
  const words = useWords().importing;
  const [open] = useState(() => inDoubt(preview));
  const columns = wanted.columns ?? preview.layout.columns;
  const layout = { ...preview.layout, ...wanted, columns };
  if (!preview.problem && !layout.format) {
    return null;
  }
  const part = { layout, onChange: (change: ImportChoices) => onChoose({ ...wanted, ...change }) };
  // With no format chosen, the one that the server finds is shown.
  const chooseFormat = (format: string) =>
    onChoose({ ...(format ? { format } : {}), sheet: wanted.sheet ?? "" });
  const workbook = layout.sheets.length > 0;
  const formats = choicesOf(words.formats).slice(0, workbook ? 3 : undefined);
  const sheets = layout.sheets.map((name) => ({ value: name, label: name }));
  return (
    <details class="more" open={open}>
      <summary>
        <SlidersHorizontal aria-hidden />
        {words.howToRead}
      </summary>
      <div class="field-row">
        <DropDown
          label={words.readAs}
          choices={formats}
          value={layout.format}
          onChoose={chooseFormat}
        />
        {sheets.length > 1 && (
          <DropDown
            label={words.sheet}
            choices={[{ value: "", label: words.allSheets }, ...sheets]}
            value={wanted.sheet ?? ""}
            onChoose={(sheet) => onChoose({ sheet })}
          />
        )}
        {!workbook && <Separators key={layout.format} {...part} />}
        {layout.format === "table" && layout.columns.includes("option") && (
          <DropDown
            label={words.keys}
            choices={choicesOf(words.keyStyles)}
            value={layout.keys}
            onChoose={(keys) => part.onChange({ keys })}
          />
        )}
      </div>
      {layout.format === "flashcards" && <CardChoices {...part} />}
      {layout.format === "table" && <Columns {...part} />}
    </details>
  );
}
