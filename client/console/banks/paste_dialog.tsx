import { useAction } from "../api/use_action";
import { Button } from "../widgets/button";
import { Dialog } from "../widgets/dialog";
import { TextArea } from "../widgets/field";
import { ProblemNotice } from "../widgets/notice";
import { useWords } from "../words/language";

interface PasteDialogProps {
  /** The owner keeps it, so that nothing pasted is lost by closing. */
  text: string;
  onInput: (text: string) => void;
  onDone: () => Promise<void>;
  onClose: () => void;
}

export function PasteDialog({ text, onInput, onDone, onClose }: PasteDialogProps) {
  const words = useWords().importing;
  const read = useAction(onDone);
  const next = (
    <>
      <ProblemNotice problem={read.problem} />
      <Button look="primary" busy={read.busy} onClick={read.run}>
        {words.showPreview}
      </Button>
    </>
  );
  return (
    <Dialog size="wide" title={words.pasteTitle} buttons={next} onClose={onClose}>
      <TextArea label={words.pasteLabel} value={text} onInput={onInput} rows={12} autofocus />
      <div class="paste-examples">
        {words.pasteExamples.map(({ name, sample }) => (
          <div key={name}>
            <strong>{name}</strong>
            <pre>{sample}</pre>
          </div>
        ))}
      </div>
    </Dialog>
  );
}
