import { Download, FileArchive, FileSpreadsheet, FileText } from "lucide-preact";
import { useState } from "preact/hooks";

import type { ExportFormat } from "../api/bank_types";
import { download } from "../api/download";
import { api } from "../api/routes";
import { useAction } from "../api/use_action";
import { Button } from "../widgets/button";
import { Dialog } from "../widgets/dialog";
import { ProblemNotice } from "../widgets/notice";
import { useWords } from "../words/language";

const formats = [
  ["xlsx", FileSpreadsheet],
  ["gift", FileText],
  ["archive", FileArchive],
] as const;

function ExportDialog({ id, onClose }: { id: string; onClose: () => void }) {
  const words = useWords().exporting;
  const save = useAction((format: ExportFormat) =>
    download(api.exportUrl(id, format)).then(onClose),
  );
  return (
    <Dialog title={words.title} onClose={onClose}>
      {formats.map(([format, Icon]) => (
        <button key={format} type="button" class="choice export" onClick={() => save.run(format)}>
          <Icon aria-hidden />
          <span>
            <strong>{words.formats[format].name}</strong>
            <span class="aside">{words.formats[format].purpose}</span>
          </span>
        </button>
      ))}
      <p class="aside" role="status">
        {save.busy ? words.working : words.advice}
      </p>
      <ProblemNotice problem={save.problem} />
    </Dialog>
  );
}

export function ExportButton({ id }: { id: string }) {
  const words = useWords().exporting;
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon={Download} onClick={() => setOpen(true)}>
        {words.open}
      </Button>
      {open && <ExportDialog id={id} onClose={() => setOpen(false)} />}
    </>
  );
}
