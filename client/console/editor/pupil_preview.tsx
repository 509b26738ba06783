import { TriangleAlert } from "lucide-preact";
import { useState } from "preact/hooks";

import type { CheckedQuestion } from "../api/bank_types";
import { Remarks } from "../banks/remarks";
import { Choices, choicesOf } from "../widgets/choices";
import { Dialog } from "../widgets/dialog";
import { useWords } from "../words/language";

/** The pupils' own client in a frame, so that it looks and marks exactly as it will for them. */
export function PupilPreview(props: { checked: CheckedQuestion; onClose: () => void }) {
  const words = useWords();
  const [device, setDevice] = useState("tablet");
  const { preview, warnings } = props.checked;
  return (
    <Dialog size="wide" title={words.editor.preview} onClose={props.onClose}>
      <iframe
        class={`pupil-preview ${device}`}
        title={words.editor.preview}
        src={`/preview?lang=${words.language}#${preview}`}
      />
      <Choices
        label={words.editor.device}
        choices={choicesOf(words.editor.devices)}
        value={device}
        onChoose={setDevice}
      />
      <Remarks
        icon={TriangleAlert}
        title={words.importing.warnings(warnings.length)}
        remarks={warnings.map((reason) => ({ reason }))}
      />
    </Dialog>
  );
}
